"""What the pages present: the services' views as words, layouts and charts. No route is here."""
