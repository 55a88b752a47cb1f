BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE allowances (
	scope TEXT NOT NULL, 
	address TEXT NOT NULL, 
	used INTEGER NOT NULL, 
	renews_at DATETIME NOT NULL, 
	PRIMARY KEY (scope, address)
);
INSERT INTO "allowances" VALUES('gardens','3916a2e460d98f427e586d10f6b4f041',2,'2026-12-25 10:43:55.706859');
INSERT INTO "allowances" VALUES('matches','3916a2e460d98f427e586d10f6b4f041',8,'2026-12-25 10:43:55.849488');
INSERT INTO "allowances" VALUES('reviews','3916a2e460d98f427e586d10f6b4f041',1,'2026-12-25 10:44:00.767860');
CREATE TABLE bands (
	board TEXT NOT NULL, 
	lowest BIGINT NOT NULL, 
	gardens INTEGER NOT NULL, 
	PRIMARY KEY (board, lowest)
);
INSERT INTO "bands" VALUES('all/2026-12-25',912,1);
INSERT INTO "bands" VALUES('all/2026-W52',912,1);
INSERT INTO "bands" VALUES('all/all',912,1);
INSERT INTO "bands" VALUES('hard/2026-12-25',912,1);
INSERT INTO "bands" VALUES('hard/2026-W52',912,1);
INSERT INTO "bands" VALUES('hard/all',912,1);
CREATE TABLE devices (
	id TEXT NOT NULL, 
	garden_id INTEGER, 
	active_at DATETIME NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(garden_id) REFERENCES gardens (id) ON DELETE SET NULL
);
INSERT INTO "devices" VALUES('a21672d291ecbf4799fd39dccb6c2b5c0ba97ac5e13e8671fa399970c8ed401f',1,'2026-12-25 09:44:00.630664');
INSERT INTO "devices" VALUES('bbc2964a3059c800c1825e485bc32d2014035273af984a8d5c23855954251000',2,'2026-12-25 09:44:00.617363');
INSERT INTO "devices" VALUES('43a5d6619cabea8edcd460631fbd87b4eee73386254a19d9ad1deac4bb02e45a',NULL,'2026-12-25 09:44:00.757559');
CREATE TABLE gardens (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	skeleton TEXT NOT NULL, 
	key_hash TEXT NOT NULL, 
	hidden BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	UNIQUE (skeleton), 
	UNIQUE (key_hash)
);
INSERT INTO "gardens" VALUES(1,'Rosé 花園','rosé花園','7cd279b8ea7990c0bfc4c4301df2fe378645fa8188eed132da9516509d4c2532',0,'2026-12-25 09:43:55.764442');
INSERT INTO "gardens" VALUES(2,'Rude Word','rudeword','0e99487afcf62c32566b929955c563f4072824e38fea787f274dacb43cf1b2aa',1,'2026-12-25 09:43:55.834241');
CREATE TABLE hands (
	match_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	moves TEXT NOT NULL, 
	PRIMARY KEY (match_id, number), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "hands" VALUES('e7162c434de45178b3b2fec4b30a294d',1,'take,discard KS,draw,discard KD,draw,discard QH,draw,discard QD,draw,discard 9H,draw,discard TH,draw,discard 6H,draw,discard QS,draw,discard JH,draw,discard TS,draw,knock 8S');
INSERT INTO "hands" VALUES('e7162c434de45178b3b2fec4b30a294d',2,'pass,take,discard KD,draw,discard QH,draw,discard KH,draw,discard 9C,draw,discard KS,draw,discard 7C,take,discard JC,take,discard 5D,draw,discard 9D,draw,discard 8S,take,discard 6S,draw,discard TH,draw,knock 3S');
INSERT INTO "hands" VALUES('e7162c434de45178b3b2fec4b30a294d',3,'pass,take,discard 9H,draw,discard 7C,draw,discard JH,draw,discard 6C,draw,discard JC,draw,discard 6D,draw,discard JD,draw,discard 5D,draw,discard TC,draw,discard 5H,draw,discard 7D,draw,discard TS,take,discard 7H,draw,discard 6S,draw,discard TH,draw,discard 7S,draw,discard 4H,draw,discard 9S,take,discard 4C,take,knock 4S');
INSERT INTO "hands" VALUES('f7899ea5711420936f48ca90b9a6dda6',1,'pass,pass,draw,discard QD,draw,discard TC,draw,discard QC,draw,discard JD,draw,discard 9C,draw,discard QS,draw,discard KH,draw,discard KS,draw,discard 8S,draw,discard 8D,draw,discard KD,draw,discard 7C,draw,discard 5S,draw,discard JS,draw,discard 8C,draw,discard QH,draw,discard KC,draw,discard TS,draw,knock 3C');
INSERT INTO "hands" VALUES('f7899ea5711420936f48ca90b9a6dda6',2,'pass,take,discard KD,draw,discard QD,draw,discard TS,draw,discard TD,draw,discard TC,draw,discard JD,draw,discard 8C,take,discard TH,draw,discard QC,draw,discard KH,draw,discard 9S,draw,discard KS,draw,knock 6H');
INSERT INTO "hands" VALUES('f7899ea5711420936f48ca90b9a6dda6',3,'pass,take,discard JH,draw,discard QD,draw,discard KH,draw,discard QH,draw,discard TS,draw,discard QC,draw,discard JS,draw,discard TC,draw,discard 6H,draw,discard 9C,draw,knock 5D');
INSERT INTO "hands" VALUES('f7899ea5711420936f48ca90b9a6dda6',4,'pass,pass,draw,discard QC,draw,discard QH,draw,discard KH,take,discard JC,draw,discard TS,draw,discard QS,draw,discard 9H,draw,discard TH,draw,discard 8D,draw,discard JS,draw,discard 8S,draw,discard 9C,take,discard 6H,draw,discard JH,draw,discard 8H,draw,discard 7S,draw,knock 5D');
INSERT INTO "hands" VALUES('f7899ea5711420936f48ca90b9a6dda6',5,'pass,take,discard KH,take,discard QD,draw,discard 7D,draw,discard JH,draw,discard 7H,draw,discard TH,draw,knock 4H');
INSERT INTO "hands" VALUES('95b8ec45800fd03987a678e459df4f20',1,'pass,pass,draw,discard KS,draw,discard QC,draw,discard 8C,draw,discard KC,draw,discard 9S,draw,discard TD,draw,discard TC,draw,discard JD,draw,discard 8D,draw,discard 9C,draw,discard TS,draw,discard 8S,draw,discard 6D,draw,discard 7D,draw,discard 7S,draw,knock 4D');
INSERT INTO "hands" VALUES('d2dd8e5c53ae24562bef6a630c40940c',1,'pass,take,discard KC,draw,discard KD,draw,discard JD,draw,discard TC,take,discard QS,draw,discard 5S,draw,discard 9S,draw,discard 8C,draw,discard 7C,take,discard 5D,draw,knock 7D');
INSERT INTO "hands" VALUES('d2dd8e5c53ae24562bef6a630c40940c',2,'pass,pass,draw,discard TD,draw,discard KS,take,discard TH,draw,discard TC,draw,discard TS,draw,knock 8C');
INSERT INTO "hands" VALUES('d2dd8e5c53ae24562bef6a630c40940c',3,'pass,pass,draw,discard KS,draw,discard KC,draw,discard QH,draw,discard TD,take,discard 7S,take,discard JD,draw,discard 9C,draw,discard QS,draw,discard 5C,draw,discard 8C,draw,discard 5D,draw,discard KD,draw,discard QD,draw,discard 6C,draw,discard JS,draw,discard 6D,draw,discard JC,draw,discard 5S,draw,discard QC,draw,discard 8S,draw,discard 5H,draw,discard 6S,draw,discard 6H,draw,discard 8D,draw,discard AH,take,knock 4D');
INSERT INTO "hands" VALUES('d2dd8e5c53ae24562bef6a630c40940c',4,'pass,pass,draw,discard KC,take,discard TS,draw,discard TH,draw,discard 8H,draw,discard QH,draw,knock QD');
INSERT INTO "hands" VALUES('d2dd8e5c53ae24562bef6a630c40940c',5,'pass,pass,draw,discard QH,draw,discard QD,draw,discard TH,draw,discard KD,draw,discard JS,draw,discard 8D,take,discard 9S,draw,discard TS,draw,knock 9C');
INSERT INTO "hands" VALUES('d2dd8e5c53ae24562bef6a630c40940c',6,'pass,pass,draw,discard TC,draw,discard 9D,draw,discard JD,take,discard 7H,draw,discard QD,draw,discard 8H,draw,discard KS,draw,discard 6H,draw,discard 9H,draw,discard 9C,take,discard 9S,draw,discard 6D,draw,discard 7S,draw,knock 5D');
INSERT INTO "hands" VALUES('66391c4eed98216924502bc893d440da',1,'pass,take,discard KC,draw,discard KD,draw,discard JD,draw,discard TC,take,discard QS,draw,discard 5S,draw,discard 9S,draw,discard 8C,draw,discard 7C,take,discard 5D,draw,knock 7D');
INSERT INTO "hands" VALUES('66391c4eed98216924502bc893d440da',2,'pass,pass,draw,discard TD,draw,discard KS,take,discard TH,draw,discard TC,draw,discard TS,draw,knock 8C');
INSERT INTO "hands" VALUES('66391c4eed98216924502bc893d440da',3,'pass,pass,draw,discard KS,draw,discard KC,draw,discard QH,draw,discard TD,take,discard 7S,take,discard JD,draw,discard 9C,draw,discard QS,draw,discard 5C,draw,discard 8C,draw,discard 5D,draw,discard KD,draw,discard QD,draw,discard 6C,draw,discard JS,draw,discard 6D,draw,discard JC,draw,discard 5S,draw,discard QC,draw,discard 8S,draw,discard 5H,draw,discard 6S,draw,discard 6H,draw,discard 8D,draw,discard AH,take,knock 4D');
INSERT INTO "hands" VALUES('66391c4eed98216924502bc893d440da',4,'pass,pass,draw,discard KC,take,discard TS,draw,discard TH,draw,discard 8H,draw,discard QH,draw,knock QD');
INSERT INTO "hands" VALUES('66391c4eed98216924502bc893d440da',5,'pass,pass,draw,discard QH,draw,discard QD,draw,discard TH,draw,discard KD,draw,discard JS,draw,discard 8D,take,discard 9S,draw,discard TS,draw,knock 9C');
INSERT INTO "hands" VALUES('66391c4eed98216924502bc893d440da',6,'pass,pass,draw,discard TC,draw,discard 9D,draw,discard JD,take,discard 7H,draw,discard QD,draw,discard 8H,draw,discard KS,draw,discard 6H,draw,discard 9H,draw,discard 9C,take,discard 9S,draw,discard 6D,draw,discard 7S,draw,knock 5D');
INSERT INTO "hands" VALUES('68a5e83197b3374c814f9be7f98511aa',1,'pass,take,discard KC,draw,discard KD,draw,discard JD,draw,discard TC,take,discard QS,draw,discard 5S,draw,discard 9S,draw,discard 8C,draw,discard 7C,take,discard 5D,draw,knock 7D');
CREATE TABLE matches (
	id TEXT NOT NULL, 
	device_id TEXT NOT NULL, 
	level TEXT NOT NULL, 
	bot TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	seed TEXT NOT NULL, 
	sheet TEXT NOT NULL, 
	moves TEXT NOT NULL, 
	cut TEXT, 
	target INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	resigned BOOLEAN NOT NULL, 
	finished BOOLEAN NOT NULL, 
	moved_at DATETIME NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(device_id) REFERENCES devices (id)
);
INSERT INTO "matches" VALUES('e7162c434de45178b3b2fec4b30a294d','a21672d291ecbf4799fd39dccb6c2b5c0ba97ac5e13e8671fa399970c8ed401f','hard','hard-0','standard','0000000000000000000000000000000000000000000000000000000000000019','knock PLAYER 35,gin PLAYER 42,knock PLAYER 5','take,discard KH,draw,discard KC,draw,discard QH,draw,discard JH,draw,discard JC,draw,discard 8H,draw,discard 9H,draw,discard 6H,draw,discard 9S,take,knock 6S','cut',100,61,0,1,'2026-12-25 09:43:57.015489');
INSERT INTO "matches" VALUES('f7899ea5711420936f48ca90b9a6dda6','a21672d291ecbf4799fd39dccb6c2b5c0ba97ac5e13e8671fa399970c8ed401f','easy','easy-0','standard','000000000000000000000000000000000000000000000000000000000000000b','knock PLAYER 21,knock PLAYER 29,knock BOT 23,knock BOT 6,knock BOT 27','pass,pass,draw,discard JD,draw,discard QC,draw,knock TS','cut',100,79,0,1,'2026-12-25 09:43:57.918024');
INSERT INTO "matches" VALUES('6bb623004f4241c9a1ef808d7b127f52','a21672d291ecbf4799fd39dccb6c2b5c0ba97ac5e13e8671fa399970c8ed401f','easy','easy-0','standard','e27b0e5cb840008952cc974a44aa41a50dc0d4a1fa7f492ef76d6edbe042ec7b','','','',100,2,1,1,'2026-12-25 09:43:57.946612');
INSERT INTO "matches" VALUES('95b8ec45800fd03987a678e459df4f20','a21672d291ecbf4799fd39dccb6c2b5c0ba97ac5e13e8671fa399970c8ed401f','easy','easy-0','classic','0000000000000000000000000000000000000000000000000000000000000000','undercut PLAYER 25','pass,pass,draw,discard TC,draw,discard QC,draw,discard TD,draw,discard KD,draw,discard 9D,draw,discard TS,draw,discard 9H,take,discard JD,draw,discard 9S,draw,discard KC,draw,discard JS,draw,discard 7C,take,discard 8S,take,knock 4D','cut',50,34,0,1,'2026-12-25 09:43:58.267043');
INSERT INTO "matches" VALUES('d2dd8e5c53ae24562bef6a630c40940c','43a5d6619cabea8edcd460631fbd87b4eee73386254a19d9ad1deac4bb02e45a','easy','easy-0','standard','0000000000000000000000000000000000000000000000000000000000000018','knock BOT 4,knock PLAYER 32,knock BOT 2,knock PLAYER 20,knock PLAYER 34,knock PLAYER 10','pass,pass,draw,discard KD,draw,discard TC,take,discard 9H,draw,discard QD,draw,discard 8S,draw,discard QS,draw,knock TS','cut',100,94,0,1,'2026-12-25 09:43:59.774964');
INSERT INTO "matches" VALUES('66391c4eed98216924502bc893d440da','bbc2964a3059c800c1825e485bc32d2014035273af984a8d5c23855954251000','easy','easy-0','standard','0000000000000000000000000000000000000000000000000000000000000018','knock BOT 4,knock PLAYER 32,knock BOT 2,knock PLAYER 20,knock PLAYER 34,knock PLAYER 10','pass,pass,draw,discard KD,draw,discard TC,take,discard 9H,draw,discard QD,draw,discard 8S,draw,discard QS,draw,knock TS','cut',100,94,0,1,'2026-12-25 09:44:00.617030');
INSERT INTO "matches" VALUES('68a5e83197b3374c814f9be7f98511aa','a21672d291ecbf4799fd39dccb6c2b5c0ba97ac5e13e8671fa399970c8ed401f','easy','easy-0','standard','0000000000000000000000000000000000000000000000000000000000000018','knock BOT 4','pass','cut',100,13,0,0,'2026-12-25 09:44:00.748410');
INSERT INTO "matches" VALUES('043c8f9436cbd374ac9919d500a54c47','43a5d6619cabea8edcd460631fbd87b4eee73386254a19d9ad1deac4bb02e45a','expert','expert-0','standard','04d169ee9d16c92ecaff0154f1ad632253db081ce75938de03297e76a28c647a','','',NULL,100,0,0,0,'2026-12-25 09:44:00.758221');
CREATE TABLE results (
	match_id TEXT NOT NULL, 
	device_id TEXT NOT NULL, 
	garden_id INTEGER, 
	claimed BOOLEAN NOT NULL, 
	won BOOLEAN NOT NULL, 
	ranked BOOLEAN NOT NULL, 
	level TEXT NOT NULL, 
	bot_check TEXT NOT NULL, 
	points INTEGER NOT NULL, 
	score INTEGER NOT NULL, 
	bot_score INTEGER NOT NULL, 
	gins INTEGER NOT NULL, 
	undercuts_made INTEGER NOT NULL, 
	undercuts_suffered INTEGER NOT NULL, 
	ended_at DATETIME NOT NULL, 
	PRIMARY KEY (match_id), 
	FOREIGN KEY(match_id) REFERENCES matches (id), 
	FOREIGN KEY(device_id) REFERENCES devices (id), 
	FOREIGN KEY(garden_id) REFERENCES gardens (id) ON DELETE SET NULL
);
INSERT INTO "results" VALUES('e7162c434de45178b3b2fec4b30a294d','a21672d291ecbf4799fd39dccb6c2b5c0ba97ac5e13e8671fa399970c8ed401f',1,1,1,1,'hard','passed',918,106,0,1,0,0,'2026-12-25 09:43:57.016470');
INSERT INTO "results" VALUES('f7899ea5711420936f48ca90b9a6dda6','a21672d291ecbf4799fd39dccb6c2b5c0ba97ac5e13e8671fa399970c8ed401f',1,1,0,1,'easy','passed',0,50,101,0,0,0,'2026-12-25 09:43:57.919532');
INSERT INTO "results" VALUES('6bb623004f4241c9a1ef808d7b127f52','a21672d291ecbf4799fd39dccb6c2b5c0ba97ac5e13e8671fa399970c8ed401f',1,1,0,1,'easy','passed',0,0,0,0,0,0,'2026-12-25 09:43:57.947826');
INSERT INTO "results" VALUES('95b8ec45800fd03987a678e459df4f20','a21672d291ecbf4799fd39dccb6c2b5c0ba97ac5e13e8671fa399970c8ed401f',1,1,1,0,'easy','passed',0,62,0,0,1,0,'2026-12-25 09:43:58.268233');
INSERT INTO "results" VALUES('d2dd8e5c53ae24562bef6a630c40940c','43a5d6619cabea8edcd460631fbd87b4eee73386254a19d9ad1deac4bb02e45a',NULL,0,1,1,'easy','passed',334,109,6,0,0,0,'2026-12-25 09:43:59.775838');
INSERT INTO "results" VALUES('66391c4eed98216924502bc893d440da','bbc2964a3059c800c1825e485bc32d2014035273af984a8d5c23855954251000',2,1,1,1,'easy','passed',334,109,6,0,0,0,'2026-12-25 09:44:00.618587');
CREATE TABLE reviews (
	match_id TEXT NOT NULL, 
	version TEXT NOT NULL, 
	body TEXT NOT NULL, 
	decisions INTEGER NOT NULL, 
	loss FLOAT NOT NULL, 
	PRIMARY KEY (match_id), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "reviews" VALUES('e7162c434de45178b3b2fec4b30a294d','0','{"decisions":[{"hand":1,"move":1,"played":"take","best":"take","loss":0.0,"why":"Take the 7♥: it melds with your 7♦ and 7♠. That can bring your deadwood from 69 down to 45.","mistake":false},{"hand":1,"move":2,"played":"discard KS","best":"discard 4D","loss":0.3125,"why":"Throw the 4♦: no draw would meld it with your other loose cards. Keep the 8♣: it works with your 8♠.","mistake":false},{"hand":1,"move":5,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the K♦ makes no meld with your cards. The stock may hold four cards that would make a new meld.","mistake":false},{"hand":1,"move":6,"played":"discard QH","best":"discard 6H","loss":0.6875,"why":"Throw the 6♥: no draw would meld it with your other loose cards. Keep the 8♣: it works with your 8♠.","mistake":false},{"hand":1,"move":9,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the Q♦ makes no meld with your cards. The stock may hold four cards that would make a new meld.","mistake":false},{"hand":1,"move":10,"played":"discard 9H","best":"discard 6H","loss":1.5,"why":"Throw the 6♥: no draw would meld it with your other loose cards. Keep the 8♣: it works with your 8♠.","mistake":false},{"hand":1,"move":13,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 10♥ makes no meld with your cards. The stock may hold eight cards that would make a new meld.","mistake":false},{"hand":1,"move":14,"played":"discard 6H","best":"discard 6H","loss":0.0,"why":"Throw the 6♥: no draw would meld it with your other loose cards. Keep the 8♣: it works with your 8♠.","mistake":false},{"hand":1,"move":17,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the Q♠ makes no meld with your cards. The stock may hold four cards that would make a new meld.","mistake":false},{"hand":1,"move":18,"played":"discard JH","best":"discard JH","loss":0.0,"why":"Throw the J♥: at 10 it is your highest loose card, and no draw would meld it with your other loose cards.","mistake":false},{"hand":1,"move":21,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 10♠ makes no meld with your cards. The stock may hold four cards that would make a new meld.","mistake":false},{"hand":1,"move":22,"played":"knock 8S","best":"discard 8S","loss":10.375,"why":"Throw the 8♠ and play on: the 4♣, 7♣ or 3♥ would give you gin. You could knock on 8, but would lose the hand if the bot could get down to 8 or less.","mistake":true},{"hand":2,"move":2,"played":"take","best":"take","loss":0.0,"why":"Take the 8♣: it melds with your 8♦ and 8♥. That can bring your deadwood from 68 down to 42.","mistake":false},{"hand":2,"move":3,"played":"discard KD","best":"discard KD","loss":0.0,"why":"Throw the K♦: it is worth 10, and no draw would meld it with your other loose cards.","mistake":false},{"hand":2,"move":6,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the Q♥ makes no meld with your cards. The stock may hold six cards that would make a new meld.","mistake":false},{"hand":2,"move":7,"played":"discard KH","best":"discard KH","loss":0.0,"why":"Throw the K♥: it is worth 10, and no draw would meld it with your other loose cards.","mistake":false},{"hand":2,"move":10,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 9♣ makes no meld with your cards. The stock may hold six cards that would make a new meld.","mistake":false},{"hand":2,"move":11,"played":"discard KS","best":"discard KS","loss":0.0,"why":"Throw the K♠: it is worth 10, and two other kings are gone.","mistake":false},{"hand":2,"move":14,"played":"take","best":"take","loss":0.0,"why":"Take the 7♣: it melds with your 5♣ and 6♣. That can bring your deadwood from 42 down to 21.","mistake":false},{"hand":2,"move":15,"played":"discard JC","best":"discard JC","loss":0.0,"why":"Throw the J♣: at 10 it is your highest loose card, and no draw would meld it with your other loose cards.","mistake":false},{"hand":2,"move":18,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 5♦ would lower your deadwood by 4, but it would cost you a fresh card and show the bot your plan. The stock may hold two cards that would make a new meld.","mistake":false},{"hand":2,"move":19,"played":"discard 9D","best":"discard 6S","loss":0.0625,"why":"Throw the 6♠: no draw would meld it with your other loose cards. Keep the 5♥: it works with your 4♥.","mistake":false},{"hand":2,"move":22,"played":"take","best":"take","loss":0.0,"why":"Take the 8♠: it melds with your 8♣, 8♦ and 8♥. That can bring your deadwood from 18 down to 12.","mistake":false},{"hand":2,"move":23,"played":"discard 6S","best":"discard 6S","loss":0.0,"why":"Throw the 6♠: at 6 it is your highest loose card, and no draw would meld it with your other loose cards. Keep the 5♥: it works with your 4♥.","mistake":false},{"hand":2,"move":26,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 10♥ makes no meld with your cards. The 3♥ or 6♥ would give you gin.","mistake":false},{"hand":2,"move":27,"played":"knock 3S","best":"knock 3S","loss":0.0,"why":"Throw the 3♠ and go gin: your other ten cards are all in melds. Gin earns 25 extra points and cannot be undercut.","mistake":false},{"hand":3,"move":1,"played":"pass","best":"pass","loss":0.0,"why":"Pass: the 3♠ makes no meld with your cards. The stock may hold seven cards that would make a new meld.","mistake":false},{"hand":3,"move":4,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 9♥ makes no meld with your cards. The stock may hold seven cards that would make a new meld.","mistake":false},{"hand":3,"move":5,"played":"discard 7C","best":"discard 7C","loss":0.0,"why":"Throw the 7♣: at 7 it is your highest loose card, and only the 5♣ would meld it with your other loose cards. Keep the 6♣: it works with your 6♦.","mistake":false},{"hand":3,"move":8,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the J♥ makes no meld with your cards. The stock may hold four cards that would make a new meld.","mistake":false},{"hand":3,"move":9,"played":"discard 6C","best":"discard 6C","loss":0.0,"why":"Throw the 6♣: only the 6♥ or 6♠ would meld it with your other loose cards. Keep the 6♦: it works with your 5♦.","mistake":false},{"hand":3,"move":12,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the J♣ makes no meld with your cards. The stock may hold five cards that would make a new meld.","mistake":false},{"hand":3,"move":13,"played":"discard 6D","best":"discard 4S","loss":0.25,"why":"Throw the 4♠: no draw would meld it with your other loose cards. Keep the 6♦: it works with your 5♦.","mistake":false},{"hand":3,"move":16,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the J♦ makes no meld with your cards. The stock may hold three cards that would make a new meld.","mistake":false},{"hand":3,"move":17,"played":"discard 5D","best":"discard 2C","loss":2.25,"why":"Throw the 2♣: no draw would meld it with your other loose cards. Keep the 5♦: it works with your 5♥.","mistake":false},{"hand":3,"move":20,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 10♣ makes no meld with your cards. The stock may hold one card that would make a new meld.","mistake":false},{"hand":3,"move":21,"played":"discard 5H","best":"discard 5H","loss":0.0,"why":"Throw the 5♥: at 5 it is your highest loose card, and only the 4♥ would meld it with your other loose cards. Hold on to the 4♠: the bot may want it, to go with the 3♠ that it took.","mistake":false},{"hand":3,"move":24,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 7♦ makes no meld with your cards. The stock may hold three cards that would make a new meld.","mistake":false},{"hand":3,"move":25,"played":"discard TS","best":"discard TS","loss":0.0,"why":"Throw the 10♠: at 10 it is your highest loose card, and no draw would meld it with your other loose cards.","mistake":false},{"hand":3,"move":28,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 7♥ makes no meld with your cards. The stock may hold three cards that would make a new meld.","mistake":false},{"hand":3,"move":29,"played":"discard 6S","best":"discard 6S","loss":0.0,"why":"Throw the 6♠: at 6 it is your highest loose card, and two other sixes are gone.","mistake":false},{"hand":3,"move":32,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 10♥ makes no meld with your cards. The stock may hold three cards that would make a new meld.","mistake":false},{"hand":3,"move":33,"played":"discard 7S","best":"discard 7S","loss":0.0,"why":"Throw the 7♠: at 7 it is your highest loose card, and the bot cannot meld it.","mistake":false},{"hand":3,"move":36,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 4♥ makes no meld with your cards. The stock may hold three cards that would make a new meld.","mistake":false},{"hand":3,"move":37,"played":"discard 9S","best":"discard 3H","loss":2.0625,"why":"Throw the 3♥: only the 3♦ would meld it with your other loose cards. Hold on to the 9♠: the bot may want it, to go with the 10♠ that it took.","mistake":false},{"hand":3,"move":40,"played":"take","best":"take","loss":0.0,"why":"Take the 4♣: it melds with your 2♣ and 3♣. That can bring your deadwood from 12 down to 3, low enough to knock.","mistake":false},{"hand":3,"move":41,"played":"knock 4S","best":"discard 3H","loss":14.3125,"why":"Throw the 3♥ and play on: the A♣, 5♣, 8♦ or K♠ would give you gin. You could knock on 3, but would lose the hand if the bot could get down to 3 or less.","mistake":true},{"hand":4,"move":3,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the K♥ makes no meld with your cards. The stock may hold three cards that would make a new meld.","mistake":false},{"hand":4,"move":4,"played":"discard KC","best":"discard KC","loss":0.0,"why":"Throw the K♣: it is worth 10, and no draw would meld it with your other loose cards.","mistake":false},{"hand":4,"move":7,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the Q♥ makes no meld with your cards. The stock may hold three cards that would make a new meld.","mistake":false},{"hand":4,"move":8,"played":"discard JH","best":"discard JH","loss":0.0,"why":"Throw the J♥: at 10 it is your highest loose card, and no draw would meld it with your other loose cards.","mistake":false},{"hand":4,"move":11,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the J♣ makes no meld with your cards. The stock may hold four cards that would make a new meld.","mistake":false},{"hand":4,"move":12,"played":"discard 8H","best":"discard 4D","loss":0.625,"why":"Throw the 4♦: no draw would meld it with your other loose cards. Keep the 8♥: it works with your 6♥.","mistake":false},{"hand":4,"move":15,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 9♥ makes no meld with your cards. The stock may hold two cards that would make a new meld.","mistake":false},{"hand":4,"move":16,"played":"discard 6H","best":"discard 3H","loss":1.125,"why":"Throw the 3♥: no draw would meld it with your other loose cards. Keep the 6♥: it works with your 6♠.","mistake":false},{"hand":4,"move":19,"played":"take","best":"take","loss":0.0,"why":"Take the 9♠: it melds with your 10♠, J♠ and Q♠. That can bring your deadwood from 15 down to 9, low enough to knock.","mistake":false},{"hand":4,"move":20,"played":"knock 6S","best":"discard 6S","loss":0.3125,"why":"Throw the 6♠ and play on: the 3♦ would give you gin. You could knock on 9, but would lose the hand if the bot could get down to 9 or less.","mistake":false}],"luck":110.5,"skill":-4.5}',57,33.875);
CREATE TABLE site_values (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "site_values" VALUES('salt','157d52a2db5b9fbccd7f38366341b95e6d0033ebdf634f141429beef05965473');
CREATE TABLE standings (
	garden_id INTEGER NOT NULL, 
	board TEXT NOT NULL, 
	points BIGINT NOT NULL, 
	wins INTEGER NOT NULL, 
	reached_at DATETIME NOT NULL, 
	PRIMARY KEY (garden_id, board), 
	FOREIGN KEY(garden_id) REFERENCES gardens (id)
);
INSERT INTO "standings" VALUES(1,'hard/2026-12-25',918,1,'2026-12-25 09:43:57.016470');
INSERT INTO "standings" VALUES(1,'hard/2026-W52',918,1,'2026-12-25 09:43:57.016470');
INSERT INTO "standings" VALUES(1,'hard/all',918,1,'2026-12-25 09:43:57.016470');
INSERT INTO "standings" VALUES(1,'all/2026-12-25',918,1,'2026-12-25 09:43:57.016470');
INSERT INTO "standings" VALUES(1,'all/2026-W52',918,1,'2026-12-25 09:43:57.016470');
INSERT INTO "standings" VALUES(1,'all/all',918,1,'2026-12-25 09:43:57.016470');
CREATE INDEX ix_devices_garden_id ON devices (garden_id);
CREATE UNIQUE INDEX ix_matches_unfinished ON matches (device_id) WHERE finished = 0;
CREATE INDEX ix_results_device ON results (device_id, ended_at, level, won);
CREATE INDEX ix_results_garden ON results (garden_id, ended_at, points);
CREATE INDEX ix_standings_order ON standings (board, points DESC, reached_at, garden_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('gardens',2);
COMMIT;
