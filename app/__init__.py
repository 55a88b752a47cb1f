"""The Gin Garden server: routes call services, and services call the engine."""
