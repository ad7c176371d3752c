BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0007');
CREATE TABLE attempts (
	player_id CHAR(32) NOT NULL, 
	challenge_id TEXT NOT NULL, 
	state JSON NOT NULL, 
	cost BIGINT, 
	missed INTEGER, 
	PRIMARY KEY (player_id, challenge_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(challenge_id) REFERENCES challenges (id) ON DELETE CASCADE
);
INSERT INTO "attempts" VALUES('d3713916c4a44e57a01680dd3e72c055','2026-12-27','{"step":24,"saved_at":1798381112,"nickname":"","moves":[["decline","stand"],["stand"],["stand"],["stand"],["decline","stand"],["stand"],["stand"],["stand"],["stand"],["stand"]],"score":{"costs":[2134.009124918398,0.0,9416.288009255577,1431.0251714124865,5470.460694665021,957.3700535451757,766.0846317288716,2922.9896360993403,0.0,0.0],"net":-60000},"is_cleared":true}',23098,253);
INSERT INTO "attempts" VALUES('d3713916c4a44e57a01680dd3e72c055','2f74a4be2ef740f198a1cdd1b2b60f8b','{"step":22,"saved_at":1798381112,"nickname":"","moves":[["stand"],["stand"],["stand"],["stand"],["stand"],["stand"],["stand"],["stand"],["stand"],["stand"]],"score":{"costs":[7002.917017148045,0.0,1774.2528288405224,1514.307542507205,0.0,1935.4320541501656,1757.3377519717037,0.0,294.2143505489214,3796.2348588614605],"net":-70000},"is_cleared":true}',18075,877);
INSERT INTO "attempts" VALUES('9669c98a9b644f25b96c3652402cf0ed','2f74a4be2ef740f198a1cdd1b2b60f8b','{"step":10,"saved_at":1798381112,"nickname":"Bo","moves":[["stand"],["stand"],["stand"],["stand"],[]],"score":null,"is_cleared":false}',NULL,NULL);
INSERT INTO "attempts" VALUES('9669c98a9b644f25b96c3652402cf0ed','2026-12-27','{"step":7,"saved_at":1798381112,"nickname":"","moves":[["decline","stand"],["stand"],[]],"score":null,"is_cleared":false}',NULL,NULL);
CREATE TABLE challenges (
	id TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	deals JSON NOT NULL, 
	created_at BIGINT NOT NULL, 
	expires_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "challenges" VALUES('2026-12-27','6D S17 DAS ES10 OBO CSM','["8D AD 4C JS 8C 5D JD 3D QC 7H 9H KH KS QD 10C 2C 10H 2C KH KD JH","10D 3C 6S JS 10C KD 10H KD 7H QC JD AS AH 5S 7D 2D 7H 4D 8C 7S JC 7S","8H 7H 3S AH AS 6H 4D AS 2H 4C 6S AC 7C KH 2D 2S 2S JD 9H 9C 7H 2H 10C QH AH QS 3H KS JS","4D 8C JH AS 9S 5D 2D 5D 10C AH 6S AC 9C 4D JS 2S 9D KH 5C 9H 6D KS 2H KH 5C 3D","AH AD AC 7H 7S QD 6C 4C 8H 9D 3D 9H 7S 2S 4C 2C QH 8S 7H JS 4S JD 6H 8C 2S KC","QH 8S 5D 2D 4D 6D JD 3S KS AS KS 8C AH JD 6H 9H QH 3S 4H 6H 8S 2D 10C 5C 10S","6D JC JD 10S 3H 3C 4D 4S JS QD 3C KH KD JS 3D QH 8D 8H QD 7S 8H","AC 5S 4C QS QC 3H 9S 6H JH 5H QH 9H 3H JS 3S 8D 4S 8C 2D 3D 7H 3C AH 8H AC 7S 2S 6D","9C 7H 9S 3H KS KH QC JS 4H 7D 7D 7S 6D 10D AH 5D JS 9D JH AS QD","4S 2C 9H 8H 2S 5D 8D 4D 6S KC KC 2S 5D AH 6D 6H QH 7D 3D 9S AC KS 9S JS 2C 5C 3H"]',1798381111,NULL);
INSERT INTO "challenges" VALUES('2f74a4be2ef740f198a1cdd1b2b60f8b','1D H17 NDAS','["4S 2D 6S AS 9D KC AD QS 2S 8H 5D 9S 2H 7D 5H 10D 7C 8S QC 7S 10C QD KD JD","10D 2H 6D AD 10H 4D 9H 9S 4S AS 8S 4H 2S 10C 3C 9C 5S 6C 7H 3H 5C 6S 6H 8D JS JC","3C 9C 10S KC 6D QS QD 5S 8C 3S AD 6H 3D 5C 4S JS QC KD AH 2S 7D 9H 2C 4H 10H","7C 3C 7D 6C 9C 10S KC 10H 3D 9D QD AC AS QC 3H JH AH 4H KH KS 8H 2S 5S 7H","KH 3S 4H 4S AC JD 9H 7S 5C 3H 9D 7D AS 8C 6H 3D QD 2D 10S JC 10H 5S 8D 7H 10C","6H 4H AH 10C AS 2C 4D KC 7S KD 3D 8D QH 2D 5S QD 6D KH 2H 2S 8C 5H 10D 9S AC 7C QC","3D 4H 3C KC 7S 10H QH 8D 10D 7H 9D 2H 5D AS 8S 3S JD KS 2C 6H 10C 2D 6D 9H","4C 6D 8C 7H AC 7C 2C 5D QD 4D KD 5H 10S 3C KH QH AD 2D AH 7D 10C 9D 4H 2S 9C JH","6C KD 9D 7H AD 9C 3C QD 2D 5S 2S 7D 8H 8D 5H QH 6S KS KH 9S 2C 3H 4H 4C 7S","5S 2D 4D JH 5D JS QD 8S 7H AD KC 3C 3H KH QH 2H QS 4H 3S 8C AS 2S 4S 9C 6C 6D JC"]',1798381112,1806157112);
CREATE TABLE counters (
	id TEXT NOT NULL, 
	used INTEGER NOT NULL, 
	resets_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "counters" VALUES('fe00dd42b98163d7f8dcb807af951890a3740a1c7573ba2a1e7420866c34f0f2',1,1798381709);
INSERT INTO "counters" VALUES('4d068dde509fd3546bf4a0d6565799e8d11383d6a0afb167135ec2962001fab5',3,1798381709);
INSERT INTO "counters" VALUES('b34e21dfa0c8a05b29e25067ae249e3bc5fa7fd7b41597687cc7ece01b38ff0a',2,1798381710);
INSERT INTO "counters" VALUES('99a35344ff5159f18e57ee5f479401987ed24ad9833a0dcdd787a3d56351a6e4',1,1798384712);
INSERT INTO "counters" VALUES('7cf102cdeda4d325f9c2a01f26dccc6911f0d22c9360fb3b949c607ee4a936cd',1,1798384712);
CREATE TABLE courses (
	player_id CHAR(32) NOT NULL, 
	state JSON NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "courses" VALUES('d3713916c4a44e57a01680dd3e72c055','{"step":6,"saved_at":1798381111,"finished":[],"lesson":{"slug":"goal","rules":"2D H17 DAS","deals":[{"rules":"2D H17 DAS","cards":"KS 7H QD 10C 4C 3C AC 4H 5S JS KH JD 6S JH AC 5C 3S 3D JS 2S 5H 9S 5C QS JH"},{"rules":"2D H17 DAS","cards":"5D 6S 3C JH KD 9C KH QC KC 9S 3D 2S 3S 7C 10S 7S 6D 9H 3D 7H QH QH"},{"rules":"2D H17 DAS","cards":"AH 8D 3S KC 5C 10H JS JD AS 3H 6H 7D KS 4S 2D 8C QS 8S JH 6C AC 7D JD 10H"},{"rules":"2D H17 DAS","cards":"AS 9D JH 7C 5C 7S 8H 2S 8S 10D 9C QD AD 9S 2H 3D 5D 3C 7H KS KH 6H 7S QC"}],"at":0,"moves":["stand"],"wrong":null},"exam":{"rules":"2D H17 DAS","questions":[{"topic":"soft-19-6","cards":"AS 8S","upcard":"6S","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-8-A","cards":"8H 8S","upcard":"AC","answer":"split","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"insurance","cards":"KD 9H","upcard":"AH","answer":"decline","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-16-7","cards":"10D 6D","upcard":"7S","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-17-10","cards":"AS 6H","upcard":"10H","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-11-8","cards":"9C 2C","upcard":"8S","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-10-5","cards":"8C 2C","upcard":"5S","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-15-7","cards":"JS 5S","upcard":"7S","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-8-4","cards":"8D 8S","upcard":"4D","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-7-7","cards":"7H 7D","upcard":"7S","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-17-2","cards":"10S 7C","upcard":"2C","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-12-4","cards":"9D 3D","upcard":"4H","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-16-5","cards":"AS 5S","upcard":"5D","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-11-4","cards":"9C 2D","upcard":"4S","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-11-6","cards":"8S 3H","upcard":"6S","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-9-3","cards":"7S 2H","upcard":"3S","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-6-4","cards":"6C 6D","upcard":"4H","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-3-6","cards":"3S 3C","upcard":"6D","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-17-3","cards":"AS 6H","upcard":"3D","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-14-6","cards":"9D 5H","upcard":"6D","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-16-8","cards":"QH 6S","upcard":"8C","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-A-5","cards":"AC AH","upcard":"5S","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-4-6","cards":"4C 4D","upcard":"6S","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-13-9","cards":"8S 5H","upcard":"9S","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-10-10","cards":"10D KH","upcard":"QS","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-10-10","cards":"8H 2H","upcard":"JC","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-18-8","cards":"AC 7D","upcard":"8H","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-13-6","cards":"AS 2S","upcard":"6C","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-11-3","cards":"7C 4S","upcard":"3C","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-11-7","cards":"7H 4D","upcard":"7C","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-18-5","cards":"AC 7H","upcard":"5C","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-9-10","cards":"9C 9D","upcard":"JC","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-15-6","cards":"QD 5C","upcard":"6C","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-7-9","cards":"7D 7H","upcard":"9D","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-11-A","cards":"6H 5S","upcard":"AD","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-9-2","cards":"9C 9H","upcard":"2D","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-17-8","cards":"AH 6C","upcard":"8C","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-19-2","cards":"AD 8H","upcard":"2S","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-5-2","cards":"3H 2D","upcard":"2C","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-7-6","cards":"7S 7D","upcard":"6D","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""}]}}');
CREATE TABLE games (
	id CHAR(32) NOT NULL, 
	player_id CHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	is_open BOOLEAN NOT NULL, 
	round JSON NOT NULL, 
	created_at BIGINT NOT NULL, finished_at BIGINT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('3408f778adec4c7ba4d0b23f8b0690f3','b42d2aad41dd47e484ae944263c7f983',1,1,'{"version":2,"rules":"6D S17 DAS LS","budget":null,"cards":"10S 9H 10D 8C","moves":[],"boxes":[{"bet":500,"hands":[{"cards":"10S 10D","stake":500}]}],"dealer":{"cards":"9H 8C"},"phase":"play","turn":[0,0],"latest":[[0,0],[-1,0],[0,0],[-1,0]],"upcoming":"6H 6S QS 3H JH 3H QC AS QD AC 7S 10C AD JH 10H 2C JS 6D 5D"}',1798381112,NULL);
CREATE TABLE logins (
	id TEXT NOT NULL, 
	player_id CHAR(32), 
	data JSON NOT NULL, 
	expires_at BIGINT NOT NULL, has_ended BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "logins" VALUES('adfb1e52d10d0c332cc2903104274e7ed04af13f52f28ede65e4c86708b6b754','d3713916c4a44e57a01680dd3e72c055','{"csrf_token":"66c75286511107f0385aac8859c54e224b28c1a1d69cad12eed77a0b711f1675","receipt":{"form":"1692c1dd1e8ca77d95ebbed8ddd5273e426a337156b368ee56689c0ec7b88d18","at":1798381110,"answer":["/fair","The shoe is retired, and its secret is below."]}}',1832941109,0);
INSERT INTO "logins" VALUES('4fb042900c9bd12890c7abd6ba0c51a5df259a922173bd7d67567edd1fecf4e8','9669c98a9b644f25b96c3652402cf0ed','{"csrf_token":"eb119fdee19cce27536d2523f092d52dbdff1e746669c89402eeddaba92ee025"}',1832941112,0);
CREATE TABLE mistakes (
	player_id CHAR(32) NOT NULL, 
	round INTEGER NOT NULL, 
	turn INTEGER NOT NULL, 
	topic TEXT NOT NULL, 
	cost DOUBLE NOT NULL, 
	rules TEXT NOT NULL, 
	decision JSON NOT NULL, 
	PRIMARY KEY (player_id, round, turn), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "mistakes" VALUES('d3713916c4a44e57a01680dd3e72c055',1,0,'hard-11-6',8.33490709013624496079e+02,'6D S17 DAS LS','{"cards":"6S 5D","upcard":"6H","unseen":[24,24,24,24,23,22,24,24,24,96],"legal":["hit","stand","double","surrender"],"hands":1,"is_approximate":false,"move":"stand","chart":"double","cost":833.4907090136245,"was_advised":false,"place":[0,0],"with_more_chips":null,"was_even_money":false,"rule":"Double 11 against 2–10.","bet":1000,"call":null}');
CREATE TABLE players (
	id CHAR(32) NOT NULL, 
	kind TEXT NOT NULL, 
	name TEXT NOT NULL, 
	folded_name TEXT NOT NULL, 
	credential TEXT, 
	wins INTEGER NOT NULL, 
	losses INTEGER NOT NULL, 
	pushes INTEGER NOT NULL, 
	score INTEGER NOT NULL, 
	has_played BOOLEAN NOT NULL, 
	step INTEGER NOT NULL, 
	study JSON, 
	accuracy DOUBLE, 
	seat JSON, 
	round JSON, 
	created_at BIGINT NOT NULL, likeness TEXT, twin INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('d3713916c4a44e57a01680dd3e72c055','site','Ada','ada','scrypt:32768:8:1$lDgmpkCGI2xibOXj$b4ca0f63c4efa0adc96a3a2ed874999a88245aca2ef38b16eabc753e1a06f254409a113e24eec26f7fd1e64e09dc4b3eab6aa2013736d88f3bfc77ca840dc8ff',2,0,0,2,1,8,'{"coach":"always","counts_cards":false,"seating":{"boxes":2,"neighbours":1},"has_sound":true,"pace":"steady","decisions":[{"cards":"8S 8D","upcard":"6H","unseen":[8,8,8,8,8,7,8,6,6,30],"legal":["hit","stand","double","split"],"hands":1,"is_approximate":false,"move":"split","chart":"split","cost":0.0,"was_advised":false,"place":[1,0],"with_more_chips":null,"was_even_money":false,"rule":"","bet":500,"call":{"true_count":-1,"right":"split","says":"","side":"","is_miss":false,"cost":0.0,"gain":0.0}}],"advised_at":null,"totals":{"net":4000,"expected":-6.6283816390000005,"cost":833.4907090136245,"decisions":1,"mistakes":1,"unaided":1,"unaided_mistakes":1,"exposure":5000000.0,"gauged":2,"counted":null},"sitting":{"rounds":0,"net":0,"last_round_at":1798381111},"drill":{"rules":"2D H17 DAS","kind":"soft","step":3,"questions":[{"topic":"soft-17-8","cards":"AC 6H","upcard":"8H","answer":"hit","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-17-6","cards":"AC 6D","upcard":"6H","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-18-10","cards":"AS 7H","upcard":"10H","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""}],"is_over":false,"focus":[],"plays":0,"saved_at":1798381111},"counting":{"is_on":true,"plays":5,"unit":500,"ramp":[1.0,2.0,4.0],"has_casino_conditions":false,"lifted_in":""},"bet":{"running":0,"true_count":0,"bet":500,"right":500,"is_miss":false,"gain":0.0,"was_asked":false,"guess":null,"is_in_casino":false},"guess":null}',NULL,'{"version":2,"rules":"2D H17 DAS","secret":"30045b12db3088b6111fd71f2ba71eca566464992c0e07a7d892cc735915f016","entropy":"","order":[48,46,60,83,22,20,73,61,93,87,1,47,32,34,79,42,28,103,59,6,33,3,4,13,84,82,14,38,56,10,85,68,58,62,86,12,39,66,25,75,37,27,18,96,31,91,90,16,81,94,65,19,101,0,52,9,40,76,26,5,41,63,102,44,64,11,88,21,80,35,57,29,24,67,17,2,70,69,92,7,43,98,30,8,95,55,100,23,78,51,50,49,71,15,53,45,54,97,77,89,74,36,99,72],"dealt":0,"chips":102500,"refills":0,"last_bet":500,"was_refilled":false}','{"version":2,"rules":"2D H17 DAS","budget":104000,"cards":"10S 8S 9C 6H 10D 8D 9D 10C 3S","moves":["split"],"boxes":[{"bet":500,"hands":[{"cards":"10S 10D","stake":500}],"owner":"neighbour"},{"bet":500,"hands":[{"cards":"8S 3S","stake":500,"split":true},{"cards":"8D","stake":500,"split":true}]},{"bet":500,"hands":[{"cards":"9C 9D","stake":500}]}],"dealer":{"cards":"6H 10C"},"phase":"play","turn":[1,0],"latest":[[1,0]],"upcoming":"10H 2C 9S 7H 9H 2H 4S 3H KS 8C 7C 8H 4C 5C AD 7H 5H 2D KH 5C JC 8H 4D 7C JC 9H KC AS 2D KD JD QH 2H 6D 6S 6H AS KH 4D 4H 4S AD 7D JS AC AC 10C 2S QD AH 6C 3S QC QS 6S"}',1798381109,'ada',0);
INSERT INTO "players" VALUES('9669c98a9b644f25b96c3652402cf0ed','site','Keen Lemur 35','keen lemur 35',NULL,0,0,0,0,0,2,'{"coach":"always","counts_cards":false,"seating":{"boxes":1,"neighbours":0},"has_sound":true,"pace":"steady","decisions":[],"advised_at":null,"totals":{"net":0,"expected":0.0,"cost":0.0,"decisions":0,"mistakes":0,"unaided":0,"unaided_mistakes":0,"exposure":0.0,"gauged":0,"counted":null},"sitting":{"rounds":0,"net":0,"last_round_at":1798381112},"drill":null,"counting":{"is_on":false,"plays":20,"unit":500,"ramp":[1.0,2.0,4.0,6.0,8.0,10.0],"has_casino_conditions":false,"lifted_in":""},"bet":null,"guess":null}',NULL,'{"version":2,"rules":"classroom-aces","secret":"9432fbb0740f176c434fc49a8aa0f89df9e67d6449f37c0cd6ad3fdd90825fee","entropy":"","order":[39,34,17,7,49,21,38,13,26,40,31,36,44,41,16,48,6,42,35,33,27,14,12,22,10,47,0,23,9,51,50,30,20,32,46,29,1,8,3,4,37,2,19,5,15,45,25,43,24,18,28,11],"dealt":0,"chips":100000,"refills":0,"last_bet":1000,"was_refilled":false}','{"version":2,"rules":"classroom-aces","budget":100000,"cards":"AS 9H 5D 8C","moves":[],"boxes":[{"bet":0,"hands":[{"cards":"AS 5D"}]}],"dealer":{"cards":"9H 8C"},"phase":"ace","turn":[0,0],"latest":[[0,0],[-1,0],[0,0],[-1,0]],"upcoming":"JS 9D KH AD AH 2S 6H"}',1798381112,'keen lemur 35',0);
INSERT INTO "players" VALUES('b42d2aad41dd47e484ae944263c7f983','api','Robot','robot','fd0a9954a1cc7c0fe202b2a844cb55d4876effe19b6089b855dc2adbfbbbabb3',0,0,0,0,0,1,NULL,NULL,NULL,NULL,1798381112,'robot',0);
CREATE TABLE quizzes (
	player_id CHAR(32) NOT NULL, 
	state JSON NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "quizzes" VALUES('d3713916c4a44e57a01680dd3e72c055','{"step":2,"saved_at":1798381111,"quiz":{"kind":"tray","decks":2,"exercises":[{"answers":[0.5],"cards":"","dealt":78,"running":0,"decks_left":0.0},{"answers":[1.75],"cards":"","dealt":13,"running":0,"decks_left":0.0},{"answers":[1.0],"cards":"","dealt":51,"running":0,"decks_left":0.0},{"answers":[0.75],"cards":"","dealt":66,"running":0,"decks_left":0.0},{"answers":[1.5],"cards":"","dealt":25,"running":0,"decks_left":0.0},{"answers":[1.25],"cards":"","dealt":38,"running":0,"decks_left":0.0},{"answers":[1.0],"cards":"","dealt":51,"running":0,"decks_left":0.0},{"answers":[0.5],"cards":"","dealt":79,"running":0,"decks_left":0.0},{"answers":[1.25],"cards":"","dealt":38,"running":0,"decks_left":0.0},{"answers":[1.75],"cards":"","dealt":14,"running":0,"decks_left":0.0}],"started_at":1798381111.7414997,"given":[1.0],"is_paused":true,"score":null,"is_best":false},"bests":{},"passed":[]}');
CREATE TABLE rehearsals (
	player_id CHAR(32) NOT NULL, 
	state JSON NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "rehearsals" VALUES('d3713916c4a44e57a01680dd3e72c055','{"step":2,"saved_at":1798381111,"latest":{"bankroll":50000,"bet":1500,"rounds":320,"neighbours":3,"crowd":3,"seat":{"version":2,"rules":"2D H17 DAS","secret":"d2a3fa9bfca0c1254f95bdfc36fff3a172f957e6a0c30d613b862cf7a78611ba","entropy":"","order":[48,87,74,47,84,9,73,8,33,100,90,97,57,94,7,14,24,76,11,80,83,34,51,21,65,30,75,82,69,44,53,50,32,12,1,79,72,54,96,26,13,56,2,22,37,71,29,86,61,36,85,60,89,23,58,45,102,43,99,46,27,66,38,78,59,81,3,42,16,39,103,10,88,68,18,4,62,6,20,98,31,92,101,63,55,70,0,91,77,25,15,17,95,19,35,5,28,52,67,93,49,64,41,40],"dealt":0,"chips":100000,"refills":0,"last_bet":1000,"was_refilled":false},"round":{"version":2,"rules":"2D H17 DAS","budget":null,"cards":"10S 10H 10D 9S 7H 10C 9D 9C 8H 10S","moves":[],"boxes":[{"bet":1500,"hands":[{"cards":"10S 10C","stake":1500}],"owner":"neighbour"},{"bet":1500,"hands":[{"cards":"10H 9D","stake":1500}],"owner":"neighbour"},{"bet":1500,"hands":[{"cards":"10D 9C","stake":1500}],"owner":"neighbour"},{"bet":1500,"hands":[{"cards":"9S 8H","stake":1500}]}],"dealer":{"cards":"7H 10S"},"phase":"play","turn":[3,0],"latest":[[0,0],[1,0],[2,0],[3,0],[-1,0],[0,0],[1,0],[2,0],[3,0],[-1,0]],"upcoming":"KH 7S 6C 4S 8C 2D QD QD QC 3H 6H 9H KS 9D AD 5H JD 5H 5D 6S 2C QS 7H KC 2C 2H 8D 3C 6S AH AD 5C 3C 10D QH 7D 4H 9H 10C JH 8H 9C QH JD 7C 7S QS 5S 9S 8S 2H 2D KH AH 8C 4H 4C 4S 4D AS KS JC JH 4D 6D 5C JC 7C"},"played":0,"net":0,"path":[],"decisions":0,"habits":{},"has_left":false,"planned_mistakes":0.0}}');
CREATE TABLE rounds (
	player_id CHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	commitment TEXT NOT NULL, 
	record JSON NOT NULL, 
	net BIGINT NOT NULL, 
	chips BIGINT NOT NULL, 
	decisions JSON NOT NULL, 
	totals JSON NOT NULL, 
	finished_at BIGINT NOT NULL, was_refilled BOOLEAN DEFAULT 0 NOT NULL, counted JSON, 
	PRIMARY KEY (player_id, number), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES('d3713916c4a44e57a01680dd3e72c055',1,'0d5ac680ec5378f3ef7cdef00f4a75906b4036c9c7f9663024d61d7ae9f72359','{"version":2,"rules":"6D S17 DAS LS","budget":100000,"cards":"6S 6H 5D 10C 10S","moves":["stand"],"boxes":[{"bet":1000,"hands":[{"cards":"6S 5D","stake":1000,"outcome":"win","paid":2000}]}],"dealer":{"cards":"6H 10C 10S"},"phase":"over","turn":[0,0],"latest":[[-1,0]],"upcoming":""}',1000,101000,'[{"cards":"6S 5D","upcard":"6H","unseen":[24,24,24,24,23,22,24,24,24,96],"legal":["hit","stand","double","surrender"],"hands":1,"is_approximate":false,"move":"stand","chart":"double","cost":833.4907090136245,"was_advised":false,"place":[0,0],"with_more_chips":null,"was_even_money":false,"rule":"Double 11 against 2–10.","bet":1000,"call":null}]','{"net":1000,"expected":-3.332155595,"cost":833.4907090136245,"decisions":1,"mistakes":1,"unaided":1,"unaided_mistakes":1,"exposure":1000000.0,"gauged":1,"counted":null}',1798381110,0,NULL);
INSERT INTO "rounds" VALUES('d3713916c4a44e57a01680dd3e72c055',2,'a2b26930eec0dd033570f8c54d996cdf3ec50de895f7b671a817c3d79c17f78d','{"version":2,"rules":"6D S17 DAS ES10 OBO CSM","budget":101000,"cards":"10S AS 9H 10D KD 8C","moves":[],"boxes":[{"bet":2000,"hands":[{"cards":"10S 10D","stake":2000,"outcome":"win","paid":4000}],"owner":"neighbour"},{"bet":2000,"hands":[{"cards":"AS KD","stake":2000,"outcome":"natural","paid":5000}]}],"dealer":{"cards":"9H 8C"},"phase":"over","turn":[1,0],"latest":[[0,0],[1,0],[-1,0],[0,0],[1,0],[-1,0]],"upcoming":""}',3000,104000,'[]','{"net":4000,"expected":-6.6283816390000005,"cost":833.4907090136245,"decisions":1,"mistakes":1,"unaided":1,"unaided_mistakes":1,"exposure":5000000.0,"gauged":2,"counted":null}',1798381110,0,NULL);
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('secret_key','e04f56b1d8ef2676370b0bfe02fde9325a834f870a5a69d2348b714999c2dc11');
INSERT INTO "settings" VALUES('cookie_key','9012e5d09eb9239b3c373bc183cbd60e94eecb7671802a22f18ff9932a515ece');
CREATE TABLE shoes (
	player_id CHAR(32) NOT NULL, 
	step INTEGER NOT NULL, 
	decks INTEGER NOT NULL, 
	secret TEXT NOT NULL, 
	entropy TEXT NOT NULL, 
	cards TEXT NOT NULL, 
	reshuffled INTEGER, 
	retired_at BIGINT NOT NULL, last_round INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (player_id, step), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "shoes" VALUES('d3713916c4a44e57a01680dd3e72c055',3,6,'8ff5072bba3839c7adffb61e51a9565bd2ad31dc31c1755ce3c2ec453a44259c','Zoë ♠','6S 6H 5D 10C 10S',NULL,1798381110,1);
INSERT INTO "shoes" VALUES('d3713916c4a44e57a01680dd3e72c055',5,6,'c47a83241c414ab995644c37714c5c2dec57c55f639b93176acc9c957cdfe077','','10S AS 9H 10D KD 8C',NULL,1798381110,2);
CREATE TABLE topics (
	player_id CHAR(32) NOT NULL, 
	topic TEXT NOT NULL, 
	mistakes INTEGER NOT NULL, 
	cost DOUBLE NOT NULL, 
	box INTEGER NOT NULL, 
	due_at BIGINT NOT NULL, 
	cards TEXT NOT NULL, 
	move TEXT, rules TEXT, 
	PRIMARY KEY (player_id, topic), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "topics" VALUES('d3713916c4a44e57a01680dd3e72c055','hard-11-6',1,8.33490709013624496079e+02,0,1798381110,'6S 5D',NULL,NULL);
INSERT INTO "topics" VALUES('d3713916c4a44e57a01680dd3e72c055','soft-17-8',0,0.0,1,1798381711,'','hit',NULL);
INSERT INTO "topics" VALUES('d3713916c4a44e57a01680dd3e72c055','soft-17-6',0,0.0,1,1798381711,'','double',NULL);
INSERT INTO "topics" VALUES('d3713916c4a44e57a01680dd3e72c055','pairs-10-7',0,0.0,1,1798381711,'','stand',NULL);
INSERT INTO "topics" VALUES('d3713916c4a44e57a01680dd3e72c055','hard-12-A',0,0.0,0,1798381112,'8D 4C',NULL,'6D S17 DAS ES10 OBO CSM');
INSERT INTO "topics" VALUES('d3713916c4a44e57a01680dd3e72c055','hard-11-7',0,0.0,0,1798381112,'8H 3S',NULL,'6D S17 DAS ES10 OBO CSM');
INSERT INTO "topics" VALUES('d3713916c4a44e57a01680dd3e72c055','hard-14-8',0,0.0,0,1798381112,'4D JH',NULL,'6D S17 DAS ES10 OBO CSM');
INSERT INTO "topics" VALUES('d3713916c4a44e57a01680dd3e72c055','pairs-A-A',0,0.0,0,1798381112,'AH AC',NULL,'6D S17 DAS ES10 OBO CSM');
INSERT INTO "topics" VALUES('d3713916c4a44e57a01680dd3e72c055','hard-15-8',0,0.0,0,1798381112,'QH 5D',NULL,'6D S17 DAS ES10 OBO CSM');
INSERT INTO "topics" VALUES('d3713916c4a44e57a01680dd3e72c055','hard-16-10',0,0.0,0,1798381112,'6D JD',NULL,'6D S17 DAS ES10 OBO CSM');
INSERT INTO "topics" VALUES('d3713916c4a44e57a01680dd3e72c055','soft-15-5',0,0.0,0,1798381112,'AC 4C',NULL,'6D S17 DAS ES10 OBO CSM');
INSERT INTO "topics" VALUES('d3713916c4a44e57a01680dd3e72c055','hard-10-2',0,0.0,0,1798381112,'4S 6S',NULL,'1D H17 NDAS');
INSERT INTO "topics" VALUES('d3713916c4a44e57a01680dd3e72c055','hard-13-9',0,0.0,0,1798381112,'3C 10S',NULL,'1D H17 NDAS');
INSERT INTO "topics" VALUES('d3713916c4a44e57a01680dd3e72c055','pairs-7-3',0,0.0,0,1798381112,'7C 7D',NULL,'1D H17 NDAS');
INSERT INTO "topics" VALUES('d3713916c4a44e57a01680dd3e72c055','soft-17-4',0,0.0,0,1798381112,'6H AH',NULL,'1D H17 NDAS');
INSERT INTO "topics" VALUES('d3713916c4a44e57a01680dd3e72c055','pairs-3-4',0,0.0,0,1798381112,'3D 3C',NULL,'1D H17 NDAS');
INSERT INTO "topics" VALUES('d3713916c4a44e57a01680dd3e72c055','hard-15-10',0,0.0,0,1798381112,'6C 9D',NULL,'1D H17 NDAS');
INSERT INTO "topics" VALUES('d3713916c4a44e57a01680dd3e72c055','hard-9-2',0,0.0,0,1798381112,'5S 4D',NULL,'1D H17 NDAS');
CREATE INDEX ix_counters_resets_at ON counters (resets_at);
CREATE INDEX players_by_accuracy ON players (accuracy DESC, folded_name);
CREATE UNIQUE INDEX players_by_name ON players (kind, folded_name);
CREATE INDEX players_by_rank ON players (score DESC, wins DESC, folded_name, kind);
CREATE INDEX players_on_leaderboard ON players (kind, has_played, score DESC, wins DESC, folded_name);
CREATE INDEX games_by_player ON games (player_id, is_open, number);
CREATE INDEX ix_logins_expires_at ON logins (expires_at);
CREATE INDEX ix_logins_player_id ON logins (player_id);
CREATE INDEX mistakes_by_cost ON mistakes (player_id, cost);
CREATE INDEX rounds_by_time ON rounds (player_id, finished_at, number);
CREATE INDEX shoes_by_round ON shoes (player_id, last_round, step);
CREATE UNIQUE INDEX players_by_likeness ON players (kind, likeness, twin);
CREATE INDEX ix_games_finished_at ON games (finished_at);
CREATE INDEX ix_challenges_expires_at ON challenges (expires_at);
CREATE INDEX attempts_by_challenge ON attempts (challenge_id, missed, cost);
COMMIT;
