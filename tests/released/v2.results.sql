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
CREATE TABLE challenges (
	id TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	deals JSON NOT NULL, 
	created_at BIGINT NOT NULL, 
	expires_at BIGINT, 
	PRIMARY KEY (id)
);
CREATE TABLE counters (
	id TEXT NOT NULL, 
	used INTEGER NOT NULL, 
	resets_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE courses (
	player_id CHAR(32) NOT NULL, 
	state JSON NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "courses" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','{"step":41,"saved_at":1798560532,"finished":[],"lesson":null,"exam":{"rules":"2D H17 DAS","questions":[{"topic":"hard-14-9","cards":"9H 5C","upcard":"9S","answer":"hit","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-17-9","cards":"AS 6D","upcard":"9C","answer":"hit","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-9-10","cards":"9C 9H","upcard":"QS","answer":"stand","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-18-6","cards":"AS 7D","upcard":"6S","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-7-2","cards":"7H 7D","upcard":"2C","answer":"split","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-18-8","cards":"AC 7S","upcard":"8H","answer":"stand","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-11-6","cards":"8H 3D","upcard":"6C","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-3-3","cards":"3D 3S","upcard":"3H","answer":"split","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-5-2","cards":"3H 2H","upcard":"2D","answer":"hit","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-18-7","cards":"AC 7S","upcard":"7H","answer":"stand","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-8-8","cards":"8D 8C","upcard":"8H","answer":"split","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-10-6","cards":"6S 4D","upcard":"6D","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-6-7","cards":"6H 6D","upcard":"7S","answer":"split","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-13-5","cards":"AD 2D","upcard":"5S","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-10-7","cards":"8H 2C","upcard":"7C","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-12-10","cards":"QS 2H","upcard":"JS","answer":"hit","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-14-3","cards":"9S 5S","upcard":"3H","answer":"stand","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-16-6","cards":"JC 6C","upcard":"6S","answer":"stand","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-14-7","cards":"AD 3H","upcard":"7C","answer":"hit","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-14-2","cards":"10H 4H","upcard":"2S","answer":"stand","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-11-8","cards":"9C 2H","upcard":"8H","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-19-6","cards":"AS 8H","upcard":"6S","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-15-6","cards":"AD 4D","upcard":"6D","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-13-3","cards":"10D 3D","upcard":"3H","answer":"stand","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-9-8","cards":"9D 9H","upcard":"8H","answer":"split","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-17-2","cards":"10D 7H","upcard":"2C","answer":"stand","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"insurance","cards":"10H 9C","upcard":"AD","answer":"decline","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-14-A","cards":"8D 6S","upcard":"AD","answer":"hit","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-17-3","cards":"AC 6H","upcard":"3C","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-4-6","cards":"4S 4D","upcard":"6S","answer":"split","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-A-10","cards":"AH AS","upcard":"JH","answer":"split","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-15-3","cards":"9S 6S","upcard":"3S","answer":"stand","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-9-6","cards":"6D 3C","upcard":"6S","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-13-7","cards":"JC 3H","upcard":"7C","answer":"hit","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-19-2","cards":"AS 8C","upcard":"2D","answer":"stand","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-12-5","cards":"9C 3C","upcard":"5H","answer":"stand","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-16-7","cards":"9H 7C","upcard":"7H","answer":"hit","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-10-10","cards":"QH KH","upcard":"JC","answer":"stand","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-9-4","cards":"6C 3D","upcard":"4C","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-11-7","cards":"9H 2H","upcard":"7S","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""}]}}');
INSERT INTO "courses" VALUES('60719a1279ff4c70a2d4705b98816ad8','{"step":52,"saved_at":1798560537,"finished":["goal"],"lesson":{"slug":"hit-or-stand","rules":"6D S17 DAS LS","deals":[{"rules":"6D S17 DAS LS","cards":"8S 7S 5D 4D JH 2C JC 7C 7H 3S 2H 7C 5H 6D 6S 6C 5C QC 2S 4S 3D JH 9S 9S 8D"},{"rules":"6D S17 DAS LS","cards":"9C 6S 7H 9H KD 4C JC JH 9H 8C 5S JS QS KS QD 9H KD KS"},{"rules":"6D S17 DAS LS","cards":"JD 5S 2H 3H 6C 6S 8C 4C 9C AD 9H 8D 7C 9D 6S JS 8H AS 5H 4C 3S AH JC 3D QH AC 10D"},{"rules":"6D S17 DAS LS","cards":"KC KH 4H JS 6C 8S 2C 4D AH JC 5S 5C QS 3C 8H 6H 9C 7D 5H 4C 7H QC 5D 5C 4D"},{"rules":"6D S17 DAS LS","cards":"QD 7D 2D 5H AS AC 2H 10C QC KH 9C AH 5S KH 2S 7C 4S AH 6D 3S QC 10H 5S JC KH 3H 9H"},{"rules":"6D S17 DAS LS","cards":"8D 6D 4D 10C AC 10C AH JD 7S 9D AH JS 2H 4H 6S 9S 2D 9H JD 6S QC JD AD 3H 5C KC"},{"rules":"6D S17 DAS LS","cards":"9D 6C 6H 7H 9H QC JD JS 10D 8H 10C JH 6H 7C KS 4C KD 7S QS"},{"rules":"6D S17 DAS LS","cards":"9S QC 3C 10D 9H 4S 4D 8D 8H JH 2S 8S 4S AC 6C AC JD 10C KC KH 5S 2D 8C AS KD"}],"at":0,"moves":[],"wrong":null},"exam":{"rules":"6D S17 DAS LS","questions":[{"topic":"hard-14-A","cards":"8S 6C","upcard":"AC","answer":"stand","is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-11-2","cards":"9C 2H","upcard":"2C","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-10-2","cards":"6S 4H","upcard":"2H","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-15-10","cards":"JS 5D","upcard":"JH","answer":"surrender","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"insurance","cards":"KH 9H","upcard":"AD","answer":"decline","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-11-8","cards":"7H 4H","upcard":"8H","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-16-10","cards":"QH 6H","upcard":"KS","answer":"surrender","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-12-4","cards":"8D 4S","upcard":"4H","answer":"stand","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-18-4","cards":"AC 7S","upcard":"4S","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-15-7","cards":"9D 6D","upcard":"7D","answer":"hit","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-13-7","cards":"AD 2D","upcard":"7S","answer":"stand","is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-14-5","cards":"AS 3C","upcard":"5S","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-13-9","cards":"8H 5C","upcard":"9S","answer":"hit","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-10-8","cards":"8H 2C","upcard":"8S","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-13-10","cards":"10D 3C","upcard":"QH","answer":"hit","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-16-5","cards":"AD 5D","upcard":"5H","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-12-9","cards":"8C 4D","upcard":"9S","answer":"hit","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-14-6","cards":"AS 3H","upcard":"6D","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-7-6","cards":"7S 7C","upcard":"6D","answer":"split","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-12-8","cards":"JH 2S","upcard":"8S","answer":"hit","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-16-5","cards":"9H 7S","upcard":"5C","answer":"hit","is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-11-6","cards":"6S 5D","upcard":"6C","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-16-8","cards":"9H 7H","upcard":"8S","answer":"hit","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-17-8","cards":"AD 6H","upcard":"8S","answer":"hit","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-5-2","cards":"3C 2H","upcard":"2S","answer":"hit","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-19-2","cards":"AS 8S","upcard":"2S","answer":"stand","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-11-10","cards":"6S 5H","upcard":"QH","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-18-10","cards":"AC 7H","upcard":"KS","answer":"hit","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-18-8","cards":"AS 7S","upcard":"8D","answer":"stand","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-14-7","cards":"8H 6C","upcard":"7S","answer":"hit","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-9-9","cards":"9C 9H","upcard":"9S","answer":"hit","is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-8-4","cards":"8C 8D","upcard":"4C","answer":"split","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-9-5","cards":"7D 2C","upcard":"5S","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-17-2","cards":"9S 8C","upcard":"2C","answer":"stand","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-4-6","cards":"4D 4C","upcard":"6D","answer":"split","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-6-6","cards":"6C 6S","upcard":"6D","answer":"split","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-12-7","cards":"7C 5D","upcard":"7D","answer":"hit","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-6-10","cards":"6C 6D","upcard":"10C","answer":"hit","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-10-10","cards":"JD KH","upcard":"KS","answer":"stand","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-11-5","cards":"6D 5C","upcard":"5S","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""}]}}');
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
CREATE TABLE logins (
	id TEXT NOT NULL, 
	player_id CHAR(32), 
	data JSON NOT NULL, 
	expires_at BIGINT NOT NULL, has_ended BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "logins" VALUES('7f5914ecb6e9cbfb7be861400fe32f434f667cceb0e517fbb2c0665b31827d2f','d43244dbde7e4f8284f8b2acdb9a611c','{"csrf_token":"ec6cc26c33ab03aa31a41cfb05c28f2b293c0752a0fd011d831d249053207e33","receipt":{"form":"1e5866a8f417ca560e5238862c50f090604f3dd67593a268bc9b37db4041bbb4","at":1798560530,"answer":["/fair","The shoe is retired, and its secret is below."]}}',1833120526,0);
INSERT INTO "logins" VALUES('4043260feda5e2a7bc28d3468686655ed39f345a83c9b6f43c65a114e5a20fcb','60719a1279ff4c70a2d4705b98816ad8','{"csrf_token":"54f61c362fc79f7afc0736176420fcd526420b97a7c4b2f7a8df0db61f8ecb86"}',1833120532,0);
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
INSERT INTO "mistakes" VALUES('d43244dbde7e4f8284f8b2acdb9a611c',2,0,'hard-12-3',6.66429986354476341144e+02,'2D H17 DAS','{"cards":"10S 2D","upcard":"3C","unseen":[8,5,5,7,6,8,7,8,8,31],"legal":["hit","stand","double"],"hands":1,"is_approximate":false,"move":"double","chart":"hit","cost":666.4299863544763,"was_advised":false,"place":[0,0],"with_more_chips":null,"was_even_money":false,"rule":"True count +4: stand from +3.","bet":3000,"call":{"true_count":4,"right":"stand","says":"True count +4: stand from +3.","side":"hard-12-3/stand/on","is_miss":true,"cost":685.6496544225141,"gain":0.0}}');
INSERT INTO "mistakes" VALUES('60719a1279ff4c70a2d4705b98816ad8',1,0,'hard-11-10',2.24504490467747359612e+01,'6D S17 DAS D9 SP2 ENHC','{"cards":"6S 5D","upcard":"KH","unseen":[24,24,24,24,23,23,24,24,24,95],"legal":["hit","stand","double"],"hands":1,"is_approximate":false,"move":"double","chart":"hit","cost":22.450449046774736,"was_advised":false,"place":[0,0],"with_more_chips":null,"was_even_money":false,"rule":"Double 10 and 11 against 2–9.","bet":1000,"call":null}');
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
INSERT INTO "players" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','site','Daring Dolphin 40','daring dolphin 40',NULL,0,2,0,-2,1,8,'{"coach":"always","counts_cards":false,"seating":{"boxes":1,"neighbours":0},"has_sound":true,"pace":"steady","decisions":[{"cards":"10S 2D","upcard":"3C","unseen":[8,5,5,7,6,8,7,8,8,31],"legal":["hit","stand","double"],"hands":1,"is_approximate":false,"move":"double","chart":"hit","cost":666.4299863544763,"was_advised":false,"place":[0,0],"with_more_chips":null,"was_even_money":false,"rule":"True count +4: stand from +3.","bet":3000,"call":{"true_count":4,"right":"stand","says":"True count +4: stand from +3.","side":"hard-12-3/stand/on","is_miss":true,"cost":685.6496544225141,"gain":0.0}}],"advised_at":null,"totals":{"net":-6500,"expected":-13.707702903999998,"cost":666.4299863544763,"decisions":4,"mistakes":1,"unaided":4,"unaided_mistakes":1,"exposure":9250000.0,"gauged":2,"counted":{"rounds":2,"missed_bets":0,"misses":1,"cost_of_misses":685.6496544225141,"gain_by_bets":49.28048451845229,"gain_by_plays":0.0,"excused":0.0}},"sitting":{"rounds":2,"net":-6500,"last_round_at":1798560530},"drill":{"rules":"2D H17 DAS","kind":null,"step":2,"questions":[{"topic":"hard-12-3","cards":"9H 3H","upcard":"3C","answer":"hit","is_right":false,"rules":null,"hands":1,"legal":[],"true_count":4,"side":"hard-12-3/stand/on"}],"is_over":false,"focus":[],"plays":20,"saved_at":1798560530},"counting":{"is_on":true,"plays":20,"unit":500,"ramp":[1.0,2.0,4.0,6.0],"has_casino_conditions":false,"lifted_in":""},"bet":{"running":7,"true_count":3,"bet":3000,"right":3000,"is_miss":false,"gain":49.28048451845229,"was_asked":false,"guess":null,"is_in_casino":false},"guess":null}',NULL,'{"version":2,"rules":"2D H17 DAS","secret":"3397778352bfb5961ec44adf34ee5fad717a2132029aaadc5b019794327007ed","entropy":"","order":[],"dealt":0,"chips":93500,"refills":0,"last_bet":3000,"was_refilled":false}','{"version":2,"rules":"2D H17 DAS","budget":99500,"cards":"10S 3C 2D 9C 10D","moves":["double"],"boxes":[{"bet":3000,"hands":[{"cards":"10S 2D 10D","stake":6000,"doubled":true,"outcome":"bust"}]}],"dealer":{"cards":"3C 9C"},"phase":"over","turn":[0,0],"latest":[[0,0]],"upcoming":""}',1798560526,'daring dolphin 40',0);
INSERT INTO "players" VALUES('60719a1279ff4c70a2d4705b98816ad8','site','Breezy Falcon 69','breezy falcon 69',NULL,0,0,1,0,1,4,'{"coach":"always","counts_cards":false,"seating":{"boxes":1,"neighbours":0},"has_sound":true,"pace":"steady","decisions":[],"advised_at":null,"totals":{"net":0,"expected":-6.647709624999999,"cost":22.450449046774736,"decisions":1,"mistakes":1,"unaided":1,"unaided_mistakes":1,"exposure":1000000.0,"gauged":1,"counted":null},"sitting":{"rounds":0,"net":0,"last_round_at":1798560533},"drill":{"rules":"6D S17 DAS LS","kind":null,"step":12,"questions":[{"topic":"hard-11-10","cards":"9D 2S","upcard":"JS","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-11-4","cards":"7C 4C","upcard":"4H","answer":"hit","is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-11-3","cards":"6S 5H","upcard":"3S","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-11-7","cards":"6S 5C","upcard":"7H","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-11-A","cards":"7D 4S","upcard":"AD","answer":"hit","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-11-4","cards":"7C 4C","upcard":"4D","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-11-9","cards":"8D 3D","upcard":"9C","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-11-2","cards":"6H 5H","upcard":"2S","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-11-A","cards":"8C 3D","upcard":"AC","answer":"hit","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-11-3","cards":"8H 3H","upcard":"3D","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""}],"is_over":true,"focus":["hard-11-10"],"plays":0,"saved_at":1798560538},"counting":{"is_on":false,"plays":20,"unit":500,"ramp":[1.0,2.0,4.0,6.0,8.0,10.0],"has_casino_conditions":false,"lifted_in":""},"bet":null,"guess":null}',NULL,'{"version":2,"rules":"6D S17 DAS LS","secret":"16db78f6541f49112a3082cd91e788aff184f3e30a97bb89cfeaa8d3f47a69c9","entropy":"","order":[],"dealt":0,"chips":100000,"refills":0,"last_bet":1000,"was_refilled":false}',NULL,1798560532,'breezy falcon 69',0);
CREATE TABLE quizzes (
	player_id CHAR(32) NOT NULL, 
	state JSON NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "quizzes" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','{"step":2,"saved_at":1798560531,"quiz":{"kind":"deck","decks":2,"exercises":[{"answers":[1.0],"cards":"7D 4D 3C 6C JS 4H 2S 5D 8H 9H 3S 5H 9D 10C KC 5C AH QH 3H 6S QC 6H AD JD 6D JC 8D 7H 7C 10H 4C 2C 8C 9C KS AS 10D 2D 9S JH QD AC 3D 10S KD 8S 2H 5S","dealt":0,"running":0,"decks_left":0.0}],"started_at":1798560531.0782924,"given":[1],"is_paused":false,"score":{"right":1,"out_of":1,"seconds":25.0},"is_best":false},"bests":{"deck":{"right":1,"out_of":1,"seconds":25.0}},"passed":["deck"]}');
CREATE TABLE rehearsals (
	player_id CHAR(32) NOT NULL, 
	state JSON NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "rehearsals" VALUES('60719a1279ff4c70a2d4705b98816ad8','{"step":4,"saved_at":1798560536,"latest":{"bankroll":50000,"bet":1500,"rounds":800,"neighbours":0,"crowd":0,"seat":{"version":2,"rules":"6D S17 DAS LS","secret":"096a5715a1ddb243ecd8f5bc4b06e8eccb6841ffe7ea99dc9c9a69bc43512dfa","entropy":"","order":[96,291,121,113,256,195,56,223,175,132,240,158,128,80,160,236,246,248,126,141,6,181,243,188,247,91,290,150,286,111,42,74,32,27,265,178,275,222,137,254,274,196,59,263,103,34,63,159,146,215,139,307,29,101,8,85,65,301,162,69,279,203,218,45,23,176,252,212,24,244,194,303,269,180,72,305,52,16,153,287,107,127,49,237,172,268,225,288,167,12,299,10,124,281,293,186,79,226,185,14,238,213,94,18,224,62,131,294,26,278,95,189,17,99,61,253,309,60,149,87,161,134,173,198,33,102,242,68,282,118,76,90,182,88,35,235,297,249,264,3,261,292,208,86,84,40,302,280,46,73,122,143,93,58,136,47,98,260,298,109,193,5,199,19,77,30,37,211,177,22,92,1,204,106,75,0,289,71,57,13,227,295,108,272,214,209,168,97,100,81,41,202,250,230,15,273,152,114,138,156,129,145,36,4,245,306,151,25,206,148,191,276,259,66,104,64,2,43,115,210,220,231,183,110,51,112,53,82,310,171,190,163,9,255,123,258,48,31,11,21,164,219,144,267,304,233,116,285,300,70,311,234,170,201,55,157,184,20,125,232,119,130,271,257,133,187,39,284,44,174,140,228,89,28,221,38,197,50,7,142,147,308,179,277,154,155,262,217,207,266,78,117,83,135,105,205,169,241,192,229,54,200,165,239,120,216,296,283,67,270,251,166],"dealt":5,"chips":100000,"refills":0,"last_bet":1000,"was_refilled":false},"round":{"version":2,"rules":"6D S17 DAS LS","budget":null,"cards":"6S 6H 5D 10C 10S","moves":["stand"],"boxes":[{"bet":1500,"hands":[{"cards":"6S 5D","stake":1500,"outcome":"win","paid":3000}]}],"dealer":{"cards":"6H 10C 10S"},"phase":"over","turn":[0,0],"latest":[[-1,0]],"upcoming":""},"played":1,"net":1500,"path":[],"decisions":1,"habits":{"Double 11 against 2–10.":{"topic":"hard-11-6","times":1,"cost":1250.2360635204368}},"has_left":true,"planned_mistakes":0.0}}');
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
INSERT INTO "rounds" VALUES('d43244dbde7e4f8284f8b2acdb9a611c',1,'6cedb70460c1554aac2bbae08e871a33b5028de537c8162d1409846e22ce7522','{"version":2,"rules":"2D H17 DAS","budget":100000,"cards":"2S 2H 3S 3H 4S 5S 5H 7H","moves":["hit","hit","stand"],"boxes":[{"bet":500,"hands":[{"cards":"2S 3S 4S 5S","stake":500,"outcome":"loss"}]}],"dealer":{"cards":"2H 3H 5H 7H"},"phase":"over","turn":[0,0],"latest":[[-1,0],[-1,0]],"upcoming":""}',-500,99500,'[{"cards":"2S 3S","upcard":"2H","unseen":[8,6,7,8,8,8,8,8,8,32],"legal":["hit","stand","double"],"hands":1,"is_approximate":false,"move":"hit","chart":"hit","cost":0.0,"was_advised":false,"place":[0,0],"with_more_chips":null,"was_even_money":false,"rule":"","bet":500,"call":{"true_count":1,"right":"hit","says":"","side":"","is_miss":false,"cost":0.0,"gain":0.0}},{"cards":"2S 3S 4S","upcard":"2H","unseen":[8,6,7,7,8,8,8,8,8,32],"legal":["hit","stand"],"hands":1,"is_approximate":false,"move":"hit","chart":"hit","cost":0.0,"was_advised":false,"place":[0,0],"with_more_chips":null,"was_even_money":false,"rule":"","bet":500,"call":{"true_count":2,"right":"hit","says":"","side":"","is_miss":false,"cost":0.0,"gain":0.0}},{"cards":"2S 3S 4S 5S","upcard":"2H","unseen":[8,6,7,7,7,8,8,8,8,32],"legal":["hit","stand"],"hands":1,"is_approximate":false,"move":"stand","chart":"stand","cost":0.0,"was_advised":false,"place":[0,0],"with_more_chips":null,"was_even_money":false,"rule":"","bet":500,"call":{"true_count":2,"right":"stand","says":"","side":"","is_miss":false,"cost":0.0,"gain":0.0}}]','{"net":-500,"expected":-1.9582432719999998,"cost":0.0,"decisions":3,"mistakes":0,"unaided":3,"unaided_mistakes":0,"exposure":250000.0,"gauged":1,"counted":{"rounds":1,"missed_bets":0,"misses":0,"cost_of_misses":0.0,"gain_by_bets":0.0,"gain_by_plays":0.0,"excused":0.0}}',1798560530,0,'{"running":0,"true_count":0,"bet":500,"right":500,"is_miss":false,"gain":0.0,"was_asked":false,"guess":null,"is_in_casino":false}');
INSERT INTO "rounds" VALUES('d43244dbde7e4f8284f8b2acdb9a611c',2,'6cedb70460c1554aac2bbae08e871a33b5028de537c8162d1409846e22ce7522','{"version":2,"rules":"2D H17 DAS","budget":99500,"cards":"10S 3C 2D 9C 10D","moves":["double"],"boxes":[{"bet":3000,"hands":[{"cards":"10S 2D 10D","stake":6000,"doubled":true,"outcome":"bust"}]}],"dealer":{"cards":"3C 9C"},"phase":"over","turn":[0,0],"latest":[[0,0]],"upcoming":""}',-6000,93500,'[{"cards":"10S 2D","upcard":"3C","unseen":[8,5,5,7,6,8,7,8,8,31],"legal":["hit","stand","double"],"hands":1,"is_approximate":false,"move":"double","chart":"hit","cost":666.4299863544763,"was_advised":false,"place":[0,0],"with_more_chips":null,"was_even_money":false,"rule":"True count +4: stand from +3.","bet":3000,"call":{"true_count":4,"right":"stand","says":"True count +4: stand from +3.","side":"hard-12-3/stand/on","is_miss":true,"cost":685.6496544225141,"gain":0.0}}]','{"net":-6500,"expected":-13.707702903999998,"cost":666.4299863544763,"decisions":4,"mistakes":1,"unaided":4,"unaided_mistakes":1,"exposure":9250000.0,"gauged":2,"counted":{"rounds":2,"missed_bets":0,"misses":1,"cost_of_misses":685.6496544225141,"gain_by_bets":49.28048451845229,"gain_by_plays":0.0,"excused":0.0}}',1798560530,0,'{"running":7,"true_count":3,"bet":3000,"right":3000,"is_miss":false,"gain":49.28048451845229,"was_asked":false,"guess":null,"is_in_casino":false}');
INSERT INTO "rounds" VALUES('60719a1279ff4c70a2d4705b98816ad8',1,'ccef9644fcddeb7516a489e37aa6e985b2e9666a6736f9fa5b6813111bc344c7','{"version":2,"rules":"6D S17 DAS D9 SP2 ENHC","budget":100000,"cards":"6S KH 5D 9C 10S","moves":["double"],"boxes":[{"bet":1000,"hands":[{"cards":"6S 5D 9C","stake":2000,"doubled":true,"outcome":"push","paid":2000}]}],"dealer":{"cards":"KH 10S"},"phase":"over","turn":[0,0],"latest":[[0,0],[-1,0]],"upcoming":""}',0,100000,'[{"cards":"6S 5D","upcard":"KH","unseen":[24,24,24,24,23,23,24,24,24,95],"legal":["hit","stand","double"],"hands":1,"is_approximate":false,"move":"double","chart":"hit","cost":22.450449046774736,"was_advised":false,"place":[0,0],"with_more_chips":null,"was_even_money":false,"rule":"Double 10 and 11 against 2–9.","bet":1000,"call":null}]','{"net":0,"expected":-6.647709624999999,"cost":22.450449046774736,"decisions":1,"mistakes":1,"unaided":1,"unaided_mistakes":1,"exposure":1000000.0,"gauged":1,"counted":null}',1798560533,0,NULL);
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('secret_key','4e800a650edff1acc0f39e02662c2245abf6169274763423f22b5c423a848880');
INSERT INTO "settings" VALUES('cookie_key','ca9a2df36d8097638208c65ee654097707c90e52944e5d7f84f6d6ea62405a6d');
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
INSERT INTO "shoes" VALUES('d43244dbde7e4f8284f8b2acdb9a611c',8,2,'80aafb35feea4171f846e8ab80dc246e13908b3fe05eb443ebdac86669a7541a','','2S 2H 3S 3H 4S 5S 5H 7H 10S 3C 2D 9C 10D',NULL,1798560530,2);
INSERT INTO "shoes" VALUES('60719a1279ff4c70a2d4705b98816ad8',4,6,'51805d79bad9242ad9a793d9cdb10d1645ae6a3c31f243f7a140ca5a7a9f8f41','','6S KH 5D 9C 10S',NULL,1798560533,1);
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
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','hard-12-3/stand/on',0,0.0,0,1798560530,'9H 3H',NULL,NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','hard-12-3',1,6.66429986354476341144e+02,0,1798560530,'10S 2D',NULL,NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','hard-14-9',0,0.0,1,1798561132,'','hit',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','soft-17-9',0,0.0,1,1798561132,'','hit',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','pairs-9-10',0,0.0,1,1798561132,'','stand',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','soft-18-6',0,0.0,1,1798561132,'','double',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','pairs-7-2',0,0.0,1,1798561132,'','split',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','soft-18-8',0,0.0,1,1798561132,'','stand',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','hard-11-6',0,0.0,1,1798561132,'','double',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','pairs-3-3',0,0.0,1,1798561132,'','split',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','hard-5-2',0,0.0,1,1798561132,'','hit',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','soft-18-7',0,0.0,1,1798561132,'','stand',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','pairs-8-8',0,0.0,1,1798561132,'','split',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','hard-10-6',0,0.0,1,1798561132,'','double',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','pairs-6-7',0,0.0,1,1798561132,'','split',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','soft-13-5',0,0.0,1,1798561132,'','double',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','hard-10-7',0,0.0,1,1798561132,'','double',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','hard-12-10',0,0.0,1,1798561132,'','hit',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','hard-14-3',0,0.0,1,1798561132,'','stand',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','hard-16-6',0,0.0,1,1798561132,'','stand',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','soft-14-7',0,0.0,1,1798561132,'','hit',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','hard-14-2',0,0.0,1,1798561132,'','stand',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','hard-11-8',0,0.0,1,1798561132,'','double',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','soft-19-6',0,0.0,1,1798561132,'','double',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','soft-15-6',0,0.0,1,1798561132,'','double',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','hard-13-3',0,0.0,1,1798561132,'','stand',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','pairs-9-8',0,0.0,1,1798561132,'','split',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','hard-17-2',0,0.0,1,1798561132,'','stand',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','insurance',0,0.0,1,1798561132,'','decline',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','hard-14-A',0,0.0,1,1798561132,'','hit',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','soft-17-3',0,0.0,1,1798561132,'','double',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','pairs-4-6',0,0.0,1,1798561132,'','split',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','pairs-A-10',0,0.0,1,1798561132,'','split',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','hard-15-3',0,0.0,1,1798561132,'','stand',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','hard-9-6',0,0.0,1,1798561132,'','double',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','hard-13-7',0,0.0,1,1798561132,'','hit',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','soft-19-2',0,0.0,1,1798561132,'','stand',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','hard-12-5',0,0.0,1,1798561132,'','stand',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','hard-16-7',0,0.0,1,1798561132,'','hit',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','pairs-10-10',0,0.0,1,1798561132,'','stand',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','hard-9-4',0,0.0,1,1798561132,'','double',NULL);
INSERT INTO "topics" VALUES('d43244dbde7e4f8284f8b2acdb9a611c','hard-11-7',0,0.0,1,1798561132,'','double',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','hard-11-10',1,2.24504490467747359612e+01,1,1798561137,'6S 5D','double',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','pairs-10-7',0,0.0,1,1798561134,'','stand',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','hard-8-6',0,0.0,1,1798561134,'','hit',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','soft-14-8',0,0.0,1,1798561134,'','hit',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','hard-11-6',0,0.0,1,1798561137,'6S 5D','double',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','hard-14-A',0,0.0,0,1798560537,'8S 6C',NULL,NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','hard-11-2',0,0.0,1,1798561137,'','double',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','hard-10-2',0,0.0,1,1798561137,'','double',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','hard-15-10',0,0.0,1,1798561137,'','surrender',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','insurance',0,0.0,1,1798561137,'','decline',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','hard-11-8',0,0.0,1,1798561137,'','double',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','hard-16-10',0,0.0,1,1798561137,'','surrender',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','hard-12-4',0,0.0,1,1798561137,'','stand',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','soft-18-4',0,0.0,1,1798561137,'','double',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','hard-15-7',0,0.0,1,1798561137,'','hit',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','soft-13-7',0,0.0,0,1798560537,'AD 2D',NULL,NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','soft-14-5',0,0.0,1,1798561137,'','double',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','hard-13-9',0,0.0,1,1798561137,'','hit',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','hard-10-8',0,0.0,1,1798561137,'','double',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','hard-13-10',0,0.0,1,1798561137,'','hit',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','soft-16-5',0,0.0,1,1798561137,'','double',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','hard-12-9',0,0.0,1,1798561137,'','hit',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','soft-14-6',0,0.0,1,1798561137,'','double',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','pairs-7-6',0,0.0,1,1798561137,'','split',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','hard-12-8',0,0.0,1,1798561137,'','hit',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','hard-16-5',0,0.0,0,1798560537,'9H 7S',NULL,NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','hard-16-8',0,0.0,1,1798561137,'','hit',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','soft-17-8',0,0.0,1,1798561137,'','hit',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','hard-5-2',0,0.0,1,1798561137,'','hit',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','soft-19-2',0,0.0,1,1798561137,'','stand',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','soft-18-10',0,0.0,1,1798561137,'','hit',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','soft-18-8',0,0.0,1,1798561137,'','stand',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','hard-14-7',0,0.0,1,1798561137,'','hit',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','pairs-9-9',0,0.0,0,1798560537,'9C 9H',NULL,NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','pairs-8-4',0,0.0,1,1798561137,'','split',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','hard-9-5',0,0.0,1,1798561137,'','double',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','hard-17-2',0,0.0,1,1798561137,'','stand',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','pairs-4-6',0,0.0,1,1798561137,'','split',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','pairs-6-6',0,0.0,1,1798561137,'','split',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','hard-12-7',0,0.0,1,1798561137,'','hit',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','pairs-6-10',0,0.0,1,1798561137,'','hit',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','pairs-10-10',0,0.0,1,1798561137,'','stand',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','hard-11-5',0,0.0,1,1798561137,'','double',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','hard-11-4',0,0.0,1,1798561137,'7C 4C','double',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','hard-11-3',0,0.0,1,1798561137,'','double',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','hard-11-7',0,0.0,1,1798561137,'','double',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','hard-11-A',0,0.0,1,1798561137,'','hit',NULL);
INSERT INTO "topics" VALUES('60719a1279ff4c70a2d4705b98816ad8','hard-11-9',0,0.0,1,1798561138,'','double',NULL);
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
