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
INSERT INTO "allowances" VALUES('gardens','5351179b9cf957f7736e08f831acfa64',2,'2026-12-25 08:30:53.220630');
INSERT INTO "allowances" VALUES('matches','5351179b9cf957f7736e08f831acfa64',8,'2026-12-25 08:30:53.559573');
INSERT INTO "allowances" VALUES('reviews','5351179b9cf957f7736e08f831acfa64',1,'2026-12-25 08:31:05.695210');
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
INSERT INTO "devices" VALUES('84a7f1f6c9585aa794a5fa0760620ce485fd50c48616b545584de504db29de87',1,'2026-12-25 07:31:05.340982');
INSERT INTO "devices" VALUES('4087bfd793939afd2e2bbe9dff80818f3a3e6c53a985087f6282ce08799a991a',2,'2026-12-25 07:31:05.306270');
INSERT INTO "devices" VALUES('b8c6e7823213e1d5b73e2d5f055e8d2a2a7a5a429cae26d7b4e6794d4a12f635',NULL,'2026-12-25 07:31:05.657143');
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
INSERT INTO "gardens" VALUES(1,'Rosé 花園','rosé花園','8f1ed50e9308ababeb96b16938598c0461c3b3cc6cf5c2c800b501860ca9cd0d',0,'2026-12-25 07:30:53.342836');
INSERT INTO "gardens" VALUES(2,'Rude Word','rudeword','02b2b5463d488603bdb43559efdbd65232f05bbf465a00a207055b143e5edcdb',1,'2026-12-25 07:30:53.510191');
CREATE TABLE hands (
	match_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	moves TEXT NOT NULL, 
	PRIMARY KEY (match_id, number), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "hands" VALUES('c3d1380457aeea87996651a904f0388c',1,'take,discard KS,draw,discard KD,draw,discard QH,draw,discard QD,draw,discard 9H,draw,discard TH,draw,discard 6H,draw,discard QS,draw,discard JH,draw,discard TS,draw,knock 8S');
INSERT INTO "hands" VALUES('c3d1380457aeea87996651a904f0388c',2,'pass,take,discard KD,draw,discard QH,draw,discard KH,draw,discard 9C,draw,discard KS,draw,discard 7C,take,discard JC,take,discard 5D,draw,discard 9D,draw,discard 8S,take,discard 6S,draw,discard TH,draw,knock 3S');
INSERT INTO "hands" VALUES('c3d1380457aeea87996651a904f0388c',3,'pass,take,discard 9H,draw,discard 7C,draw,discard JH,draw,discard 6C,draw,discard JC,draw,discard 6D,draw,discard JD,draw,discard 5D,draw,discard TC,draw,discard 5H,draw,discard 7D,draw,discard TS,take,discard 7H,draw,discard 6S,draw,discard TH,draw,discard 7S,draw,discard 4H,draw,discard 9S,take,discard 4C,take,knock 4S');
INSERT INTO "hands" VALUES('907b848ddf929f382dbfee376bbfae30',1,'pass,pass,draw,discard QD,draw,discard TC,draw,discard QC,draw,discard JD,draw,discard 9C,draw,discard QS,draw,discard KH,draw,discard KS,draw,discard 8S,draw,discard 8D,draw,discard KD,draw,discard 7C,draw,discard 5S,draw,discard JS,draw,discard 8C,draw,discard QH,draw,discard KC,draw,discard TS,draw,knock 3C');
INSERT INTO "hands" VALUES('907b848ddf929f382dbfee376bbfae30',2,'pass,take,discard KD,draw,discard QD,draw,discard TS,draw,discard TD,draw,discard TC,draw,discard JD,draw,discard 8C,take,discard TH,draw,discard QC,draw,discard KH,draw,discard 9S,draw,discard KS,draw,knock 6H');
INSERT INTO "hands" VALUES('907b848ddf929f382dbfee376bbfae30',3,'pass,take,discard JH,draw,discard QD,draw,discard KH,draw,discard QH,draw,discard TS,draw,discard QC,draw,discard JS,draw,discard TC,draw,discard 6H,draw,discard 9C,draw,knock 5D');
INSERT INTO "hands" VALUES('907b848ddf929f382dbfee376bbfae30',4,'pass,pass,draw,discard QC,draw,discard QH,draw,discard KH,take,discard JC,draw,discard TS,draw,discard QS,draw,discard 9H,draw,discard TH,draw,discard 8D,draw,discard JS,draw,discard 8S,draw,discard 9C,take,discard 6H,draw,discard JH,draw,discard 8H,draw,discard 7S,draw,knock 5D');
INSERT INTO "hands" VALUES('907b848ddf929f382dbfee376bbfae30',5,'pass,take,discard KH,take,discard QD,draw,discard 7D,draw,discard JH,draw,discard 7H,draw,discard TH,draw,knock 4H');
INSERT INTO "hands" VALUES('c124902da5cffbe6be2081de747a2eb3',1,'pass,pass,draw,discard KS,draw,discard QC,draw,discard 8C,draw,discard KC,draw,discard 9S,draw,discard TD,draw,discard TC,draw,discard JD,draw,discard 8D,draw,discard 9C,draw,discard TS,draw,discard 8S,draw,discard 6D,draw,discard 7D,draw,discard 7S,draw,knock 4D');
INSERT INTO "hands" VALUES('fbebfed7785c13e717d2035512df54c0',1,'pass,take,discard KC,draw,discard KD,draw,discard JD,draw,discard TC,take,discard QS,draw,discard 5S,draw,discard 9S,draw,discard 8C,draw,discard 7C,take,discard 5D,draw,knock 7D');
INSERT INTO "hands" VALUES('fbebfed7785c13e717d2035512df54c0',2,'pass,pass,draw,discard TD,draw,discard KS,take,discard TH,draw,discard TC,draw,discard TS,draw,knock 8C');
INSERT INTO "hands" VALUES('fbebfed7785c13e717d2035512df54c0',3,'pass,pass,draw,discard KS,draw,discard KC,draw,discard QH,draw,discard TD,take,discard 7S,take,discard JD,draw,discard 9C,draw,discard QS,draw,discard 5C,draw,discard 8C,draw,discard 5D,draw,discard KD,draw,discard QD,draw,discard 6C,draw,discard JS,draw,discard 6D,draw,discard JC,draw,discard 5S,draw,discard QC,draw,discard 8S,draw,discard 5H,draw,discard 6S,draw,discard 6H,draw,discard 8D,draw,discard AH,take,knock 4D');
INSERT INTO "hands" VALUES('fbebfed7785c13e717d2035512df54c0',4,'pass,pass,draw,discard KC,take,discard TS,draw,discard TH,draw,discard 8H,draw,discard QH,draw,knock QD');
INSERT INTO "hands" VALUES('fbebfed7785c13e717d2035512df54c0',5,'pass,pass,draw,discard QH,draw,discard QD,draw,discard TH,draw,discard KD,draw,discard JS,draw,discard 8D,take,discard 9S,draw,discard TS,draw,knock 9C');
INSERT INTO "hands" VALUES('fbebfed7785c13e717d2035512df54c0',6,'pass,pass,draw,discard TC,draw,discard 9D,draw,discard JD,take,discard 7H,draw,discard QD,draw,discard 8H,draw,discard KS,draw,discard 6H,draw,discard 9H,draw,discard 9C,take,discard 9S,draw,discard 6D,draw,discard 7S,draw,knock 5D');
INSERT INTO "hands" VALUES('694e7935100c790fb01b87f7e64f03aa',1,'pass,take,discard KC,draw,discard KD,draw,discard JD,draw,discard TC,take,discard QS,draw,discard 5S,draw,discard 9S,draw,discard 8C,draw,discard 7C,take,discard 5D,draw,knock 7D');
INSERT INTO "hands" VALUES('694e7935100c790fb01b87f7e64f03aa',2,'pass,pass,draw,discard TD,draw,discard KS,take,discard TH,draw,discard TC,draw,discard TS,draw,knock 8C');
INSERT INTO "hands" VALUES('694e7935100c790fb01b87f7e64f03aa',3,'pass,pass,draw,discard KS,draw,discard KC,draw,discard QH,draw,discard TD,take,discard 7S,take,discard JD,draw,discard 9C,draw,discard QS,draw,discard 5C,draw,discard 8C,draw,discard 5D,draw,discard KD,draw,discard QD,draw,discard 6C,draw,discard JS,draw,discard 6D,draw,discard JC,draw,discard 5S,draw,discard QC,draw,discard 8S,draw,discard 5H,draw,discard 6S,draw,discard 6H,draw,discard 8D,draw,discard AH,take,knock 4D');
INSERT INTO "hands" VALUES('694e7935100c790fb01b87f7e64f03aa',4,'pass,pass,draw,discard KC,take,discard TS,draw,discard TH,draw,discard 8H,draw,discard QH,draw,knock QD');
INSERT INTO "hands" VALUES('694e7935100c790fb01b87f7e64f03aa',5,'pass,pass,draw,discard QH,draw,discard QD,draw,discard TH,draw,discard KD,draw,discard JS,draw,discard 8D,take,discard 9S,draw,discard TS,draw,knock 9C');
INSERT INTO "hands" VALUES('694e7935100c790fb01b87f7e64f03aa',6,'pass,pass,draw,discard TC,draw,discard 9D,draw,discard JD,take,discard 7H,draw,discard QD,draw,discard 8H,draw,discard KS,draw,discard 6H,draw,discard 9H,draw,discard 9C,take,discard 9S,draw,discard 6D,draw,discard 7S,draw,knock 5D');
INSERT INTO "hands" VALUES('d288ac5a40d9d7e6b06e93c9dcde4773',1,'pass,take,discard KC,draw,discard KD,draw,discard JD,draw,discard TC,take,discard QS,draw,discard 5S,draw,discard 9S,draw,discard 8C,draw,discard 7C,take,discard 5D,draw,knock 7D');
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
INSERT INTO "matches" VALUES('c3d1380457aeea87996651a904f0388c','84a7f1f6c9585aa794a5fa0760620ce485fd50c48616b545584de504db29de87','hard','hard-0','standard','0000000000000000000000000000000000000000000000000000000000000019','knock PLAYER 35,gin PLAYER 42,knock PLAYER 5','take,discard KH,draw,discard KC,draw,discard QH,draw,discard JH,draw,discard JC,draw,discard 8H,draw,discard 9H,draw,discard 6H,draw,discard 9S,take,knock 6S','cut',100,61,0,1,'2026-12-25 07:30:56.922409');
INSERT INTO "matches" VALUES('907b848ddf929f382dbfee376bbfae30','84a7f1f6c9585aa794a5fa0760620ce485fd50c48616b545584de504db29de87','easy','easy-0','standard','000000000000000000000000000000000000000000000000000000000000000b','knock PLAYER 21,knock PLAYER 29,knock BOT 23,knock BOT 6,knock BOT 27','pass,pass,draw,discard JD,draw,discard QC,draw,knock TS','cut',100,79,0,1,'2026-12-25 07:30:59.043475');
INSERT INTO "matches" VALUES('14b49d9dc9f1d147033301f2ecd7ebaa','84a7f1f6c9585aa794a5fa0760620ce485fd50c48616b545584de504db29de87','easy','easy-0','standard','a034bcdbf5bf56f8a56a427c25e5e85767467a2060c381a1510549956f6f46d1','','','',100,2,1,1,'2026-12-25 07:30:59.125929');
INSERT INTO "matches" VALUES('c124902da5cffbe6be2081de747a2eb3','84a7f1f6c9585aa794a5fa0760620ce485fd50c48616b545584de504db29de87','easy','easy-0','classic','0000000000000000000000000000000000000000000000000000000000000000','undercut PLAYER 25','pass,pass,draw,discard TC,draw,discard QC,draw,discard TD,draw,discard KD,draw,discard 9D,draw,discard TS,draw,discard 9H,take,discard JD,draw,discard 9S,draw,discard KC,draw,discard JS,draw,discard 7C,take,discard 8S,take,knock 4D','cut',50,34,0,1,'2026-12-25 07:30:59.871409');
INSERT INTO "matches" VALUES('fbebfed7785c13e717d2035512df54c0','b8c6e7823213e1d5b73e2d5f055e8d2a2a7a5a429cae26d7b4e6794d4a12f635','easy','easy-0','standard','0000000000000000000000000000000000000000000000000000000000000018','knock BOT 4,knock PLAYER 32,knock BOT 2,knock PLAYER 20,knock PLAYER 34,knock PLAYER 10','pass,pass,draw,discard KD,draw,discard TC,take,discard 9H,draw,discard QD,draw,discard 8S,draw,discard QS,draw,knock TS','cut',100,94,0,1,'2026-12-25 07:31:03.153330');
INSERT INTO "matches" VALUES('694e7935100c790fb01b87f7e64f03aa','4087bfd793939afd2e2bbe9dff80818f3a3e6c53a985087f6282ce08799a991a','easy','easy-0','standard','0000000000000000000000000000000000000000000000000000000000000018','knock BOT 4,knock PLAYER 32,knock BOT 2,knock PLAYER 20,knock PLAYER 34,knock PLAYER 10','pass,pass,draw,discard KD,draw,discard TC,take,discard 9H,draw,discard QD,draw,discard 8S,draw,discard QS,draw,knock TS','cut',100,94,0,1,'2026-12-25 07:31:05.305987');
INSERT INTO "matches" VALUES('d288ac5a40d9d7e6b06e93c9dcde4773','84a7f1f6c9585aa794a5fa0760620ce485fd50c48616b545584de504db29de87','easy','easy-0','standard','0000000000000000000000000000000000000000000000000000000000000018','knock BOT 4','pass','cut',100,13,0,0,'2026-12-25 07:31:05.635739');
INSERT INTO "matches" VALUES('3ec52d790e8db32b4c7c6bd92e69da54','b8c6e7823213e1d5b73e2d5f055e8d2a2a7a5a429cae26d7b4e6794d4a12f635','expert','expert-0','standard','00a2a2a67e95116cede604fc97e13afe450f2eae786bff1da17adadf04402721','','',NULL,100,0,0,0,'2026-12-25 07:31:05.658306');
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
INSERT INTO "results" VALUES('c3d1380457aeea87996651a904f0388c','84a7f1f6c9585aa794a5fa0760620ce485fd50c48616b545584de504db29de87',1,1,1,1,'hard','passed',918,106,0,1,0,0,'2026-12-25 07:30:56.923396');
INSERT INTO "results" VALUES('907b848ddf929f382dbfee376bbfae30','84a7f1f6c9585aa794a5fa0760620ce485fd50c48616b545584de504db29de87',1,1,0,1,'easy','passed',0,50,101,0,0,0,'2026-12-25 07:30:59.048884');
INSERT INTO "results" VALUES('14b49d9dc9f1d147033301f2ecd7ebaa','84a7f1f6c9585aa794a5fa0760620ce485fd50c48616b545584de504db29de87',1,1,0,1,'easy','passed',0,0,0,0,0,0,'2026-12-25 07:30:59.126923');
INSERT INTO "results" VALUES('c124902da5cffbe6be2081de747a2eb3','84a7f1f6c9585aa794a5fa0760620ce485fd50c48616b545584de504db29de87',1,1,1,0,'easy','passed',0,62,0,0,1,0,'2026-12-25 07:30:59.876540');
INSERT INTO "results" VALUES('fbebfed7785c13e717d2035512df54c0','b8c6e7823213e1d5b73e2d5f055e8d2a2a7a5a429cae26d7b4e6794d4a12f635',NULL,0,1,1,'easy','passed',334,109,6,0,0,0,'2026-12-25 07:31:03.154141');
INSERT INTO "results" VALUES('694e7935100c790fb01b87f7e64f03aa','4087bfd793939afd2e2bbe9dff80818f3a3e6c53a985087f6282ce08799a991a',2,1,1,1,'easy','passed',334,109,6,0,0,0,'2026-12-25 07:31:05.307033');
CREATE TABLE reviews (
	match_id TEXT NOT NULL, 
	version TEXT NOT NULL, 
	body TEXT NOT NULL, 
	decisions INTEGER NOT NULL, 
	loss FLOAT NOT NULL, 
	PRIMARY KEY (match_id), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "reviews" VALUES('c3d1380457aeea87996651a904f0388c','0','{"decisions":[{"hand":1,"move":1,"played":"take","best":"take","loss":0.0,"why":"Take the 7♥: it melds with your 7♦ and 7♠. That can bring your deadwood from 69 down to 45.","mistake":false},{"hand":1,"move":2,"played":"discard KS","best":"discard 9H","loss":0.3125,"why":"Throw the 9♥: it is worth 9, and no draw would meld it with your other loose cards. Keep the 8♣: it works with your 8♠.","mistake":false},{"hand":1,"move":5,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the K♦ makes no meld with your cards. Four unseen cards would make a new meld.","mistake":false},{"hand":1,"move":6,"played":"discard QH","best":"discard 6H","loss":0.5625,"why":"Throw the 6♥: no draw would meld it with your other loose cards. Keep the 8♣: it works with your 8♠.","mistake":false},{"hand":1,"move":9,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the Q♦ makes no meld with your cards. Four unseen cards would make a new meld.","mistake":false},{"hand":1,"move":10,"played":"discard 9H","best":"discard 6H","loss":1.5625,"why":"Throw the 6♥: no draw would meld it with your other loose cards. Keep the 8♣: it works with your 8♠.","mistake":false},{"hand":1,"move":13,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 10♥ makes no meld with your cards. Eight unseen cards would make a new meld.","mistake":false},{"hand":1,"move":14,"played":"discard 6H","best":"discard 6H","loss":0.0,"why":"Throw the 6♥: no draw would meld it with your other loose cards. Keep the 8♣: it works with your 8♠.","mistake":false},{"hand":1,"move":17,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the Q♠ makes no meld with your cards. Four unseen cards would make a new meld.","mistake":false},{"hand":1,"move":18,"played":"discard JH","best":"discard JH","loss":0.0,"why":"Throw the J♥: at 10 it is your highest loose card, and no draw would meld it with your other loose cards.","mistake":false},{"hand":1,"move":21,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 10♠ makes no meld with your cards. Four unseen cards would make a new meld.","mistake":false},{"hand":1,"move":22,"played":"knock 8S","best":"discard 8S","loss":18.625,"why":"Throw the 8♠ and play on: the 4♣, 7♣ or 3♥ would give you gin. A knock on 8 is undercut if the bot has 8 or less after its layoffs.","mistake":true},{"hand":2,"move":2,"played":"take","best":"take","loss":0.0,"why":"Take the 8♣: it melds with your 8♦ and 8♥. That can bring your deadwood from 68 down to 42.","mistake":false},{"hand":2,"move":3,"played":"discard KD","best":"discard 9D","loss":0.375,"why":"Throw the 9♦: it is worth 9, and no draw would meld it with your other loose cards.","mistake":false},{"hand":2,"move":6,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the Q♥ makes no meld with your cards. Six unseen cards would make a new meld.","mistake":false},{"hand":2,"move":7,"played":"discard KH","best":"discard KH","loss":0.0,"why":"Throw the K♥: it is worth 10, and no draw would meld it with your other loose cards.","mistake":false},{"hand":2,"move":10,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 9♣ makes no meld with your cards. Six unseen cards would make a new meld.","mistake":false},{"hand":2,"move":11,"played":"discard KS","best":"discard 9D","loss":0.8125,"why":"Throw the 9♦: it is worth 9, and no draw would meld it with your other loose cards.","mistake":false},{"hand":2,"move":14,"played":"take","best":"take","loss":0.0,"why":"Take the 7♣: it melds with your 5♣ and 6♣. That can bring your deadwood from 42 down to 21.","mistake":false},{"hand":2,"move":15,"played":"discard JC","best":"discard 9D","loss":0.0,"why":"Throw the 9♦: it is worth 9, and no draw would meld it with your other loose cards.","mistake":false},{"hand":2,"move":18,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 5♦ would save four points, but the bot would see you take it. Two unseen cards would make a new meld.","mistake":false},{"hand":2,"move":19,"played":"discard 9D","best":"discard 6S","loss":1.75,"why":"Throw the 6♠: no draw would meld it with your other loose cards. Keep the 5♥: it works with your 4♥.","mistake":false},{"hand":2,"move":22,"played":"take","best":"take","loss":0.0,"why":"Take the 8♠: it melds with your 8♣, 8♦ and 8♥. That can bring your deadwood from 18 down to 12.","mistake":false},{"hand":2,"move":23,"played":"discard 6S","best":"discard 6S","loss":0.0,"why":"Throw the 6♠: at 6 it is your highest loose card, and no draw would meld it with your other loose cards. Keep the 5♥: it works with your 4♥.","mistake":false},{"hand":2,"move":26,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 10♥ makes no meld with your cards. The 3♥ or 6♥ would give you gin.","mistake":false},{"hand":2,"move":27,"played":"knock 3S","best":"knock 3S","loss":0.0,"why":"Throw the 3♠ and go gin: your other ten cards are all in melds. Gin earns 25 extra points and cannot be undercut.","mistake":false},{"hand":3,"move":1,"played":"pass","best":"pass","loss":0.0,"why":"Pass: the 3♠ makes no meld with your cards. Seven unseen cards would make a new meld.","mistake":false},{"hand":3,"move":4,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 9♥ makes no meld with your cards. Seven unseen cards would make a new meld.","mistake":false},{"hand":3,"move":5,"played":"discard 7C","best":"discard 5D","loss":0.125,"why":"Throw the 5♦: that leaves 22 deadwood. Keep the 7♣: it works with your 6♣.","mistake":false},{"hand":3,"move":8,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the J♥ makes no meld with your cards. Four unseen cards would make a new meld.","mistake":false},{"hand":3,"move":9,"played":"discard 6C","best":"discard 6C","loss":0.0,"why":"Throw the 6♣: that leaves 19 deadwood. Keep the 6♦: it works with your 5♦.","mistake":false},{"hand":3,"move":12,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the J♣ makes no meld with your cards. Five unseen cards would make a new meld.","mistake":false},{"hand":3,"move":13,"played":"discard 6D","best":"discard 6D","loss":0.0,"why":"Throw the 6♦: at 6 it is your highest loose card, and another six is already gone. Keep the 5♦: it works with your 5♥.","mistake":false},{"hand":3,"move":16,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the J♦ makes no meld with your cards. Three unseen cards would make a new meld.","mistake":false},{"hand":3,"move":17,"played":"discard 5D","best":"discard 2C","loss":1.1875,"why":"Throw the 2♣: no draw would meld it with your other loose cards. Keep the 5♦: it works with your 5♥.","mistake":false},{"hand":3,"move":20,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 10♣ makes no meld with your cards. One unseen card would make a new meld.","mistake":false},{"hand":3,"move":21,"played":"discard 5H","best":"discard 5H","loss":0.0,"why":"Throw the 5♥: at 5 it is your highest loose card, and another five is already gone. Hold on to the 4♠: it could meld with the 3♠ that the bot took.","mistake":false},{"hand":3,"move":24,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 7♦ makes no meld with your cards. Three unseen cards would make a new meld.","mistake":false},{"hand":3,"move":25,"played":"discard TS","best":"discard TS","loss":0.0,"why":"Throw the 10♠: at 10 it is your highest loose card, and no draw would meld it with your other loose cards.","mistake":false},{"hand":3,"move":28,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 7♥ makes no meld with your cards. Three unseen cards would make a new meld.","mistake":false},{"hand":3,"move":29,"played":"discard 6S","best":"discard 6S","loss":0.0,"why":"Throw the 6♠: at 6 it is your highest loose card, and two other sixes are gone.","mistake":false},{"hand":3,"move":32,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 10♥ makes no meld with your cards. Three unseen cards would make a new meld.","mistake":false},{"hand":3,"move":33,"played":"discard 7S","best":"discard 7S","loss":0.0,"why":"Throw the 7♠: at 7 it is your highest loose card, and the bot cannot meld it.","mistake":false},{"hand":3,"move":36,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 4♥ makes no meld with your cards. Three unseen cards would make a new meld.","mistake":false},{"hand":3,"move":37,"played":"discard 9S","best":"discard 9S","loss":0.0,"why":"Throw the 9♠: at 9 it is your highest loose card, and no draw would meld it with your other loose cards.","mistake":false},{"hand":3,"move":40,"played":"take","best":"take","loss":0.0,"why":"Take the 4♣: it melds with your 2♣ and 3♣. That can bring your deadwood from 12 down to 3, low enough to knock.","mistake":false},{"hand":3,"move":41,"played":"knock 4S","best":"discard 3H","loss":10.6875,"why":"Throw the 3♥ and play on: the A♣, 5♣, 8♦ or K♠ would give you gin. A knock on 3 is undercut if the bot has 3 or less after its layoffs.","mistake":true},{"hand":4,"move":3,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the K♥ makes no meld with your cards. Three unseen cards would make a new meld.","mistake":false},{"hand":4,"move":4,"played":"discard KC","best":"discard KC","loss":0.0,"why":"Throw the K♣: it is worth 10, and no draw would meld it with your other loose cards.","mistake":false},{"hand":4,"move":7,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the Q♥ makes no meld with your cards. Three unseen cards would make a new meld.","mistake":false},{"hand":4,"move":8,"played":"discard JH","best":"discard JH","loss":0.0,"why":"Throw the J♥: at 10 it is your highest loose card, and no draw would meld it with your other loose cards.","mistake":false},{"hand":4,"move":11,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the J♣ makes no meld with your cards. Four unseen cards would make a new meld.","mistake":false},{"hand":4,"move":12,"played":"discard 8H","best":"discard 4D","loss":1.0625,"why":"Throw the 4♦: no draw would meld it with your other loose cards. Keep the 8♥: it works with your 6♥.","mistake":false},{"hand":4,"move":15,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 9♥ makes no meld with your cards. Two unseen cards would make a new meld.","mistake":false},{"hand":4,"move":16,"played":"discard 6H","best":"discard 6H","loss":0.0,"why":"Throw the 6♥: that leaves 15 deadwood.","mistake":false},{"hand":4,"move":19,"played":"take","best":"take","loss":0.0,"why":"Take the 9♠: it melds with your 10♠, J♠ and Q♠. That can bring your deadwood from 15 down to 9, low enough to knock.","mistake":false},{"hand":4,"move":20,"played":"knock 6S","best":"discard 6S","loss":0.3125,"why":"Throw the 6♠ and play on: the 3♦ would give you gin. A knock on 9 is undercut if the bot has 9 or less after its layoffs.","mistake":false}],"luck":110.5,"skill":-4.5}',57,37.375);
CREATE TABLE site_values (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "site_values" VALUES('salt','98ee73e7b40502c65250cbb0f3242816e6bf13c9797a9ca306fb0f1844c27b0b');
CREATE TABLE standings (
	garden_id INTEGER NOT NULL, 
	board TEXT NOT NULL, 
	points BIGINT NOT NULL, 
	wins INTEGER NOT NULL, 
	reached_at DATETIME NOT NULL, 
	PRIMARY KEY (garden_id, board), 
	FOREIGN KEY(garden_id) REFERENCES gardens (id)
);
INSERT INTO "standings" VALUES(1,'hard/2026-12-25',918,1,'2026-12-25 07:30:56.923396');
INSERT INTO "standings" VALUES(1,'hard/2026-W52',918,1,'2026-12-25 07:30:56.923396');
INSERT INTO "standings" VALUES(1,'hard/all',918,1,'2026-12-25 07:30:56.923396');
INSERT INTO "standings" VALUES(1,'all/2026-12-25',918,1,'2026-12-25 07:30:56.923396');
INSERT INTO "standings" VALUES(1,'all/2026-W52',918,1,'2026-12-25 07:30:56.923396');
INSERT INTO "standings" VALUES(1,'all/all',918,1,'2026-12-25 07:30:56.923396');
CREATE INDEX ix_devices_garden_id ON devices (garden_id);
CREATE UNIQUE INDEX ix_matches_unfinished ON matches (device_id) WHERE finished = 0;
CREATE INDEX ix_results_device ON results (device_id, ended_at);
CREATE INDEX ix_results_garden ON results (garden_id, ended_at);
CREATE INDEX ix_standings_order ON standings (board, points DESC, reached_at, garden_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('gardens',2);
COMMIT;
