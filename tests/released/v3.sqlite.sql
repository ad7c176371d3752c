BEGIN TRANSACTION;
CREATE TABLE activities (
	player_id CHAR(32) NOT NULL, 
	kind TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	step INTEGER NOT NULL, 
	saved_at BIGINT NOT NULL, 
	version INTEGER NOT NULL, 
	state JSON NOT NULL, 
	PRIMARY KEY (player_id, kind, "key"), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "activities" VALUES('1aa41c652b3242e6804a89d846367ebb','drill','chart',3,1798772106,1,'{"rules":"2D H17 DAS","run":{"length":20,"waiting":[{"rules":"2D H17 DAS","cards":"AS 7H","upcard":"QC","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""}],"answers":[{"question":{"rules":"2D H17 DAS","cards":"AS 6D","upcard":"8D","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},"move":"hit","chart":"hit","bet":1000,"cost":0.0,"maxim":"soft/soft/12.13.14.15.16.17/stand/","call":null,"place":[0,0],"with_more_chips":null,"was_advised":false},{"question":{"rules":"2D H17 DAS","cards":"AS 6H","upcard":"6D","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},"move":"double","chart":"double","bet":1000,"cost":0.0,"maxim":"double/soft/17/double/3456","call":null,"place":[0,0],"with_more_chips":null,"was_advised":false}],"is_paused":false},"choice":"soft","plays":null,"focus":[],"maxims":[],"mistake":null}');
INSERT INTO "activities" VALUES('1aa41c652b3242e6804a89d846367ebb','lesson','goal',2,1798772106,1,'{"is_finished":false,"rules":"2D H17 DAS","deals":[{"rules":"2D H17 DAS","cards":"KS 7H QD 10C 8D 10H KD AD 4D JC QS 10D 2H 4H 3H 8S 8H 3D 8H 2H 5D 3C KH","opening":[]},{"rules":"2D H17 DAS","cards":"5D 6S 3C JH KD 9C 8D 8S 2H AC QS AH AD 2C 7S 7H 8D 4C 10H 2D 7C 5C 10C 4H 3C KH QH","opening":[]},{"rules":"2D H17 DAS","cards":"AH 8D 3S KC 5C JC 3D 4H 5H 9S 10D 10C 7S AD 8H 8H KS 4D KD 6D 3C AS 5H 7C 7C","opening":[]},{"rules":"2D H17 DAS","cards":"AS 9D JH 7C AH 10D QC AD 4H KD 8C 9C 6H 7S QD KS QH 8C 10H 4C KH","opening":[]}],"at":0,"moves":["stand"],"wrong":null}');
INSERT INTO "activities" VALUES('1aa41c652b3242e6804a89d846367ebb','exam','',4,1798772106,1,'{"rules":"2D H17 DAS","run":{"length":40,"waiting":[{"rules":"2D H17 DAS","cards":"7D 5D","upcard":"8S","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"8D 5D","upcard":"4S","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"AC 8D","upcard":"7D","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"9H 3S","upcard":"AC","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"6S 4H","upcard":"9D","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"9C 3C","upcard":"7H","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"AH 7C","upcard":"6H","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"9H 4C","upcard":"3D","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"7H 6C","upcard":"7C","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"7C 3D","upcard":"8C","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"JD 6H","upcard":"JS","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"AD AH","upcard":"3D","legal":["hit","stand","double","split"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"2C 2H","upcard":"5C","legal":["hit","stand","double","split"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"8S 3C","upcard":"JD","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"AH 6C","upcard":"3D","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"AC 7C","upcard":"8S","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"KC 4H","upcard":"6C","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"AH 6H","upcard":"9D","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"AD 2S","upcard":"5D","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"8H 5S","upcard":"AC","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"8D 4D","upcard":"4H","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"10C 3H","upcard":"10S","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"8S 8D","upcard":"6S","legal":["hit","stand","double","split"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"4D 4H","upcard":"9C","legal":["hit","stand","double","split"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"JH 6D","upcard":"3S","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"AH 4D","upcard":"4S","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"JS 9H","upcard":"AS","legal":["insure","decline"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"9D 6S","upcard":"6D","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"JS 10H","upcard":"9S","legal":["hit","stand","double","split"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"JC 6S","upcard":"5C","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"7D 2S","upcard":"4S","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"AH 8C","upcard":"2D","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"7C 4H","upcard":"5S","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"AS 8C","upcard":"6H","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"9S 7D","upcard":"AD","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"KC 7C","upcard":"2C","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"9C 9D","upcard":"6C","legal":["hit","stand","double","split"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""}],"answers":[{"question":{"rules":"2D H17 DAS","cards":"4D 4C","upcard":"6H","legal":["hit","stand","double","split"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},"move":"split","chart":"split","bet":1000,"cost":0.0,"maxim":"pairs/pairs/4/split/56","call":null,"place":[0,0],"with_more_chips":null,"was_advised":false},{"question":{"rules":"2D H17 DAS","cards":"3C 2H","upcard":"2C","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},"move":"hit","chart":"hit","bet":1000,"cost":0.0,"maxim":"hard/hard/4.5.6.7.8.9.10.11/stand/","call":null,"place":[0,0],"with_more_chips":null,"was_advised":false},{"question":{"rules":"2D H17 DAS","cards":"7H 7C","upcard":"2D","legal":["hit","stand","double","split"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},"move":"split","chart":"split","bet":1000,"cost":0.0,"maxim":"pairs/pairs/7/split/2345678","call":null,"place":[0,0],"with_more_chips":null,"was_advised":false}],"is_paused":false}}');
INSERT INTO "activities" VALUES('1aa41c652b3242e6804a89d846367ebb','quiz','tray',2,1798772106,1,'{"decks":2,"run":{"length":10,"waiting":[{"answers":[1.0],"cards":"","dealt":52,"running":0,"decks_left":0.0},{"answers":[1.75],"cards":"","dealt":13,"running":0,"decks_left":0.0},{"answers":[0.75],"cards":"","dealt":65,"running":0,"decks_left":0.0},{"answers":[1.5],"cards":"","dealt":25,"running":0,"decks_left":0.0},{"answers":[1.25],"cards":"","dealt":38,"running":0,"decks_left":0.0},{"answers":[1.5],"cards":"","dealt":25,"running":0,"decks_left":0.0},{"answers":[0.75],"cards":"","dealt":66,"running":0,"decks_left":0.0},{"answers":[0.5],"cards":"","dealt":79,"running":0,"decks_left":0.0},{"answers":[1.25],"cards":"","dealt":40,"running":0,"decks_left":0.0}],"answers":[{"exercise":{"answers":[0.5],"cards":"","dealt":77,"running":0,"decks_left":0.0},"given":1.0}],"is_paused":true},"started_at":1798772106.9232683,"score":null,"is_best":false}');
INSERT INTO "activities" VALUES('1aa41c652b3242e6804a89d846367ebb','rehearsal','',2,1798772107,1,'{"bankroll":50000,"bet":1500,"rounds":320,"neighbours":3,"crowd":3,"game_record":{"rules":"2D H17 DAS","secret":"7f6d44a7d923ebfa3ff11ea05b765c634b9507418f30cb3e88004030a60c6687","entropy":"","order":[100,35,22,99,32,61,21,60,33,48,44,36,30,10,1,80,3,62,14,28,19,7,23,64,4,2,89,51,13,29,90,69,55,20,15,67,6,75,86,103,82,96,72,101,59,45,68,73,31,12,50,5,39,57,54,94,25,26,91,63,27,77,93,88,18,98,102,76,65,42,58,38,81,0,95,49,92,87,34,53,37,24,41,52,40,79,66,46,47,83,43,9,56,16,85,74,17,84,8,11,71,70,97,78],"dealt":0},"round_record":{"version":3,"rules":"2D H17 DAS","cards":"10S 10H 10D 9S 7H 10C 9D 9C 8H 10S","seats":[{"computer":true,"moves":["stand"]},{"computer":true,"moves":["stand"]},{"computer":true,"moves":["stand"]},{}],"boxes":[{"bet":1500,"hands":[{"cards":"10S 10C","stake":1500}]},{"bet":1500,"hands":[{"cards":"10H 9D","stake":1500}],"seat":1},{"bet":1500,"hands":[{"cards":"10D 9C","stake":1500}],"seat":2},{"bet":1500,"hands":[{"cards":"9S 8H","stake":1500}],"seat":3}],"dealer":{"cards":"7H 10S"},"phase":"play","turn":[3,0],"latest":[[0,0],[1,0],[2,0],[3,0],[-1,0],[0,0],[1,0],[2,0],[3,0],[-1,0]],"upcoming":"6S JH 5H JC 2C 3H 4C JC 2D 3H 7D 8C JD KC 5C 3C QH KS AD 4H KH 5D 4C 8D 3D 3D 7C JD 9H KS 5H 6S 8D JS 8C 7S 4D 9D 6H KC QS 6C AS 6C 3C 4S KD AH AS QC 2H KD 3S JH 6D 8S QS QD AD 4S 7C KH 4H AC 5S JS 2S 10H 9H"},"played":0,"net":0,"path":[],"decisions":0,"habits":{},"has_left":false,"planned_mistakes":0.0,"ramp":[1.0],"boxes":[1],"plays":0,"system":null,"limit":null,"side":null,"units":1,"bets_by_count":[]}');
INSERT INTO "activities" VALUES('1aa41c652b3242e6804a89d846367ebb','challenge','2027-01-01',24,1798772107,1,'{"nickname":"","moves":[["stand"],["stand"],["stand"],["stand"],["stand"],["stand"],["decline","stand"],["stand"],["decline","stand"],["stand"]],"score":{"costs":[0.0,0.0,1692.924336948987,1431.0251714124865,1023.1855938129675,8057.956630491618,2267.9196544306433,348.08533045008636,0.0,3816.8424994891525],"net":-40000},"is_cleared":true,"is_forfeited":false}');
INSERT INTO "activities" VALUES('1aa41c652b3242e6804a89d846367ebb','challenge','071e6acb274068940eb3aa3d4cedc255',47,1798772107,1,'{"nickname":"","moves":[["stand"],["stand"],["stand"],["stand"],["stand"],["stand"],["decline","stand"],["stand"],["stand"],["stand"]],"score":{"costs":[0.0,0.0,1660.1825648251784,1514.3075425072034,2403.3725642415407,3226.984493267382,742.9944489117945,7202.375266278667,597.5817258168581,0.0],"net":0},"is_cleared":true,"is_forfeited":false}');
INSERT INTO "activities" VALUES('2ef42a4c1bf44d25a250ee13fda13195','challenge','071e6acb274068940eb3aa3d4cedc255',10,1798772107,1,'{"nickname":"Bo","moves":[["stand"],["stand"],["stand"],["stand"],[]],"score":null,"is_cleared":false,"is_forfeited":false}');
INSERT INTO "activities" VALUES('2ef42a4c1bf44d25a250ee13fda13195','challenge','2027-01-01',16,1798772108,1,'{"nickname":"","moves":[["stand"],["stand"],[]],"score":null,"is_cleared":false,"is_forfeited":false}');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0015');
CREATE TABLE attempts (
	player_id CHAR(32) NOT NULL, 
	challenge_id TEXT NOT NULL, 
	cost BIGINT, 
	missed INTEGER, began_at BIGINT, 
	PRIMARY KEY (player_id, challenge_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(challenge_id) REFERENCES challenges (id) ON DELETE CASCADE
);
INSERT INTO "attempts" VALUES('1aa41c652b3242e6804a89d846367ebb','2027-01-01',18638,764,1798772107);
INSERT INTO "attempts" VALUES('1aa41c652b3242e6804a89d846367ebb','071e6acb274068940eb3aa3d4cedc255',17348,508,1798772107);
INSERT INTO "attempts" VALUES('2ef42a4c1bf44d25a250ee13fda13195','071e6acb274068940eb3aa3d4cedc255',NULL,NULL,1798772107);
INSERT INTO "attempts" VALUES('2ef42a4c1bf44d25a250ee13fda13195','2027-01-01',NULL,NULL,1798772108);
CREATE TABLE challenges (
	id TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	deals JSON NOT NULL, 
	created_at BIGINT NOT NULL, 
	expires_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "challenges" VALUES('2027-01-01','6D S17 DAS LS','["JD 4S 6C 7H KC 2S 4D JC 10S AS JH 7H AS 3D 4H 4H 9H 7C 8C AD 3H 2H 3H 4C 2C 4H 6D AC 7C 9C","5D 4D QH AD KD 5C 6S 7D KS 4D AH 2D 7C 7D 3C AH 8H 7S 7S KC 7D 8H 8H 5D 7H JH","7S 2D 7D AC JS 9C 9C 6S AD JC 7H 3H 9H 8S 3S 3S JC JD 9C 6C AH 3C 6H KC 5C","10D 8H 4C 9C QH KC KC 10H 4C 5S 2C 7H 3C 10S JS 3D 3C AC 10D 6S KC 7S AC AD 3H","7D 6S AC 2D 7H QD AC 10S 6C KS AD AS 8C 3C 5C AC AC 3D 3S QS 3C 6H 10H 6H 8S JS 5D QD QS","3C 8C 7C KD KC JC AD 2S 7D 6H QC 5D 7S 8C 4H 6D 5C 6H JC AC 7D 10H 8H 10S","10S AD 4S 5H QH QH 4C 2S 4H 3C 8D 6H 10D 7D 2S 3H 2H 7C 7C 6H 4H 10C 3D 6C 10D JD 5S","5H 2D 7S 3H 7H 5H JS JS AD JH KC 7D JS 2D AS 6D QS 10C 4S KD 6C KS 5C 2D 8S","9S AS 9C AC JS 9S 2H 3D 5D 9C 7D 10S 10D AS KC JD 4C KS 8S 6S QD AS 6H 5C","7D 3C 2H JS 7S QS 3S 6D AS 3C 7D 5H JH 3S 5C 2D 8S 10D 2D QC 7C 8H KD QS 8S"]',1798772107,NULL);
INSERT INTO "challenges" VALUES('071e6acb274068940eb3aa3d4cedc255','1D H17 NDAS','["5S 4D KC 8C 4C 4H 5C 3S AS JH 9S 10H 3C 2H AC 8H 2S 3H 5H JS QS 7C 6S JC 6D KD","10C 5D 4C JS 2H JD 9S AC AS 6S 6C KH 8C 4S 8D 3C KS 2D 7H 5C JH 3D 9H 2S QH","6S JH 6C 3C 6H 9D QD KC 5S 8S JS 7S JC 4H 2D 10H 5C 7H 5H 6D QS 2C 10C","7C 3S 7H 9D 10S KD KS QC 6D 10C JC 7S KC 5D AS 5H 2S AH 8D AD JS 10H QH","3H 6C 3S AH 10H 2H AC 4S 9D QH 2C 6H 9S 3D 5H 5C JH 10D KS AD 6D 4H 5S 2D 7S QC KD 7C","AH 6S 3C 2H 5D 10H AD 6D 6C 7C KC 7S 3S 2D QC JD 10C QH 5H QS JC 9S 7D 4H 3D","JD AC 5D 4S AH 4C 6C 7H 7D AS 3S 7S JC 3C KD 3H QD 3D KS 8D 10D KC 8H JS JH","6S 10S 5S 6D JS KC 7C 9C 10C 6C KH 4H 3D 10H 3C 7H AC 7D 2D AS 6H QS 3H KS","2D 2C 10C 8C 6S JD KD 4D 7S 6C 3D 10H AD 9C AC 8D 4S AS 9H 4C 4H 6H 10D KC JC","8S 2C 5D 3D 8H 9D 7S JC 2D JH QD KC AH QS 6S KS 8D 8C 9H 2S 7C 10S"]',1798772107,1806548107);
CREATE TABLE counters (
	id TEXT NOT NULL, 
	used INTEGER NOT NULL, 
	resets_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "counters" VALUES('fe00dd42b98163d7f8dcb807af951890a3740a1c7573ba2a1e7420866c34f0f2',1,1798772705);
INSERT INTO "counters" VALUES('4d068dde509fd3546bf4a0d6565799e8d11383d6a0afb167135ec2962001fab5',5,1798772705);
INSERT INTO "counters" VALUES('b34e21dfa0c8a05b29e25067ae249e3bc5fa7fd7b41597687cc7ece01b38ff0a',2,1798772706);
INSERT INTO "counters" VALUES('99a35344ff5159f18e57ee5f479401987ed24ad9833a0dcdd787a3d56351a6e4',1,1798775707);
INSERT INTO "counters" VALUES('012d4d3d85816e8697d41eba8f5f9396e18d4b8d6d7f3fe7a5249a6b076c2eed',1,1798775707);
INSERT INTO "counters" VALUES('4972b74767268fb49c9775ddc99f6b60675db9aa59633ea2f609b160483b7fe3',3,1798775708);
INSERT INTO "counters" VALUES('b5bc0c709056d253f0037ab51e58cbcb5a24515112cb1b96e3712dc665c76310',2,1798775708);
INSERT INTO "counters" VALUES('2c383dc168c7443fbf22ca309f2ce3dc1f3a88d0fd6a958bc6f00d4d325e24a6',1,1798772708);
INSERT INTO "counters" VALUES('eb983b850a568e6f492a26472ba6de01cc51bdb0aac97d3549fa9466017e1203',1,1798775708);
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
INSERT INTO "games" VALUES('9920b58a8d7b4c7d97db8b9c2497531f','76cac730bca442d4ac16e6e4f45dacb8',1,1,'{"version":3,"rules":"6D S17 DAS LS","cards":"10S 9H 10D 8C","seats":[{}],"boxes":[{"bet":500,"hands":[{"cards":"10S 10D","stake":500}]}],"dealer":{"cards":"9H 8C"},"phase":"play","turn":[0,0],"latest":[[0,0],[-1,0],[0,0],[-1,0]],"upcoming":"4D 5H 3C KC JS 5H 8C 8S 7C 8H 7D KD AS 4D 8D 10C QH"}',1798772108,NULL);
CREATE TABLE live_members (
	player_id CHAR(32) NOT NULL, 
	table_id TEXT NOT NULL, 
	PRIMARY KEY (player_id, table_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(table_id) REFERENCES live_tables (id) ON DELETE CASCADE
);
INSERT INTO "live_members" VALUES('989229ace8fd457c8a7c629cf927d440','ZSCHFR');
INSERT INTO "live_members" VALUES('7baf419afb954a2ba813ed5b6be7a20b','ZSCHFR');
INSERT INTO "live_members" VALUES('7baf419afb954a2ba813ed5b6be7a20b','TTNWWC');
INSERT INTO "live_members" VALUES('989229ace8fd457c8a7c629cf927d440','PCZDSV');
CREATE TABLE live_passes (
	id CHAR(32) NOT NULL, 
	table_id TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(table_id) REFERENCES live_tables (id) ON DELETE CASCADE
);
CREATE TABLE live_shoes (
	table_id TEXT NOT NULL, 
	commitment TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	decks INTEGER NOT NULL, 
	secret TEXT NOT NULL, 
	entropy TEXT NOT NULL, 
	cards TEXT NOT NULL, 
	reshuffled INTEGER, 
	retired_at BIGINT NOT NULL, lacks TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (table_id, commitment), 
	FOREIGN KEY(table_id) REFERENCES live_tables (id) ON DELETE CASCADE
);
CREATE TABLE live_tables (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	due_at DOUBLE, 
	changed_at BIGINT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	state JSON NOT NULL, 
	game JSON NOT NULL, 
	round JSON, 
	PRIMARY KEY (id)
);
INSERT INTO "live_tables" VALUES('ZSCHFR',9,NULL,1798772108,1799376908,'{"rounds":10,"clock":0,"stage":"playing","members":[{"seat":0,"name":"Ann","player":"989229ac-e8fd-457c-8a7c-629cf927d440","purse":{"chips":70000,"refills":0,"last_bet":10000,"was_refilled":false},"bet":0,"side":null,"offered_side":null,"position":0,"misses":0,"missed":null,"has_left":false,"mistakes":[],"accuracy":{"rounds":1,"cost":0.0,"moves":2,"mistakes":0,"moves_by_the_clock":0},"matches_won":0,"said":null,"last_net":10000,"rival":""},{"seat":1,"name":"Bob","player":"7baf419a-fb95-4a2b-a813-ed5b6be7a20b","purse":{"chips":92000,"refills":0,"last_bet":5000,"was_refilled":false},"bet":0,"side":null,"offered_side":null,"position":1,"misses":0,"missed":null,"has_left":false,"mistakes":[],"accuracy":{"rounds":1,"cost":0.0,"moves":1,"mistakes":0,"moves_by_the_clock":0},"matches_won":0,"said":null,"last_net":-5000,"rival":""}],"former":[],"host_seat":0,"ladder":0,"was_given_up":false,"last_bets":[],"step":6,"played":1,"matches":0,"entropy":"","seen_at":1798772108.8568518,"deadline":null,"waiting_since":1798772108.8568518,"takes_latecomers":false,"must_play_on":false}','{"rules":"6D S17 DAS LS","secret":"6bab68935cf6e34744fe6cbd3cc5ea075bf60be2562e94663607f8b3057d6348","entropy":"","order":[308,295,164,285,71,203,306,165,187,72,177,178,210,86,311,225,84,169,63,92,5,298,108,59,74,4,145,206,303,93,282,305,300,32,148,64,49,195,70,238,40,6,189,7,230,90,0,263,22,81,147,217,50,75,235,182,194,269,97,82,213,94,180,18,170,232,218,117,118,283,288,185,31,201,167,193,85,227,275,44,209,143,141,45,261,42,158,24,2,150,211,13,253,202,19,128,73,257,120,135,29,155,214,115,236,47,277,140,123,26,161,244,67,293,159,80,207,43,78,190,62,172,99,121,245,162,246,292,77,274,46,197,114,280,276,204,79,9,289,252,15,154,268,36,221,142,200,231,137,153,95,239,27,222,98,243,48,174,240,37,234,23,266,259,76,111,242,291,171,255,104,183,310,122,125,35,176,54,220,60,61,17,192,208,88,250,127,106,188,3,149,16,10,126,55,262,131,273,100,196,272,39,224,279,168,179,66,25,8,57,286,284,184,226,156,249,112,152,68,247,41,241,191,294,138,199,151,21,133,278,14,219,205,251,166,69,136,113,228,212,216,38,11,254,186,287,132,53,20,96,103,265,119,30,301,163,299,157,223,144,102,33,160,296,139,87,237,83,258,28,256,58,130,264,175,105,307,107,270,198,309,260,290,65,134,129,181,89,12,281,297,124,248,215,271,34,302,52,56,146,116,91,109,101,110,51,1,233,173,304,229,267],"dealt":6}','{"version":3,"rules":"6D S17 DAS LS","cards":"8S 10C 6H 8D 9D 10D 3C","seats":[{"budget":110000,"moves":["split"]},{"budget":95000}],"boxes":[{"bet":20000,"hands":[{"cards":"8S 3C","stake":20000,"split":true},{"cards":"8D","stake":20000,"split":true}]},{"bet":3000,"hands":[{"cards":"10C 9D","stake":3000}],"seat":1}],"dealer":{"cards":"6H 10D"},"phase":"play","turn":[0,0],"latest":[[0,0]],"upcoming":"9H KS 5D 7H AD QC 2S 6C KH 5C 8C 10D 5C 3S QS 5S 3S 10D 7S 2S 7H 6S KC JS AS 6D 5H 2S 7C 8H 8C 10D KH AC 4C 10D"}');
INSERT INTO "live_tables" VALUES('TTNWWC',2,NULL,1798772108,1799376908,'{"rounds":0,"clock":0,"stage":"playing","members":[{"seat":0,"name":"Bob","player":"7baf419a-fb95-4a2b-a813-ed5b6be7a20b","purse":{"chips":104000,"refills":0,"last_bet":1000,"was_refilled":false},"bet":0,"side":null,"offered_side":null,"position":0,"misses":0,"missed":null,"has_left":false,"mistakes":[],"accuracy":{"rounds":0,"cost":0.0,"moves":1,"mistakes":0,"moves_by_the_clock":0},"matches_won":0,"said":null,"last_net":0,"rival":""}],"former":[],"host_seat":0,"ladder":0,"was_given_up":false,"last_bets":[],"step":2,"played":0,"matches":0,"entropy":"","seen_at":1798772109.2250931,"deadline":null,"waiting_since":1798772109.2250931,"takes_latecomers":false,"must_play_on":false}','{"rules":"6D H17 DAS RSA FREE P22","secret":"bb389bd49c20140036776c22b4014bcb83423940d679fe7f7c05c0d4c948633e","entropy":"","order":[85,265,124,74,307,73,297,118,235,62,55,218,153,221,284,165,269,264,129,261,77,90,27,18,79,223,88,171,296,115,163,204,244,65,253,156,201,271,295,289,44,105,101,14,188,258,89,155,148,78,292,259,282,233,91,294,111,2,75,232,61,125,53,305,197,160,86,251,54,241,196,120,24,51,242,31,30,217,99,71,25,270,95,205,117,243,157,84,121,267,275,193,100,146,63,83,159,8,276,215,38,110,45,93,87,76,15,206,256,301,80,287,70,140,108,172,169,154,162,180,37,308,262,127,47,234,194,0,116,17,309,6,136,145,28,298,203,247,186,9,26,4,134,82,174,291,214,137,144,225,42,92,19,130,96,212,283,150,281,177,183,151,67,139,302,12,300,246,195,166,58,173,170,43,280,257,1,303,192,20,182,11,56,240,245,102,69,306,220,168,41,198,66,112,181,50,248,126,141,238,158,263,40,175,147,293,216,128,123,310,285,149,97,211,187,152,164,29,94,200,68,142,231,226,32,81,103,250,237,277,104,189,106,113,64,199,161,10,132,209,33,72,138,46,229,109,208,227,21,3,49,219,274,236,249,107,167,268,254,266,207,16,273,39,48,23,185,230,176,278,7,279,239,286,114,59,60,5,98,228,133,35,255,304,119,13,272,288,184,179,224,222,252,311,57,131,290,34,178,143,210,260,299,22,202,52,122,135,36,191,190,213],"dealt":0}','{"version":3,"rules":"6D H17 DAS RSA FREE P22","cards":"8H 6C 8D 10D 9S","seats":[{"budget":100000,"moves":["split"]}],"boxes":[{"bet":2000,"hands":[{"cards":"8H 9S","stake":2000,"split":true},{"cards":"8D","split":true,"free":2000}],"wagers":[["pairs",500,6500,1]]}],"dealer":{"cards":"6C 10D"},"phase":"play","turn":[0,0],"latest":[[0,0]],"upcoming":"9D QH 2D 2H JC 4C JC JS AD QD 10C 10C 5C KD 2C KD"}');
INSERT INTO "live_tables" VALUES('PCZDSV',0,NULL,1798772109,1806548109,'{"rounds":10,"clock":0,"stage":"betting","members":[{"seat":0,"name":"You","player":"989229ac-e8fd-457c-8a7c-629cf927d440","purse":{"chips":100000,"refills":0,"last_bet":5000,"was_refilled":false},"bet":0,"side":null,"offered_side":null,"position":null,"misses":0,"missed":null,"has_left":false,"mistakes":[],"accuracy":{"rounds":0,"cost":0.0,"moves":0,"mistakes":0,"moves_by_the_clock":0},"matches_won":0,"said":null,"last_net":0,"rival":""},{"seat":1,"name":"Penny","player":null,"purse":{"chips":100000,"refills":0,"last_bet":1000,"was_refilled":false},"bet":0,"side":null,"offered_side":null,"position":null,"misses":0,"missed":null,"has_left":false,"mistakes":[],"accuracy":{"rounds":0,"cost":0.0,"moves":0,"mistakes":0,"moves_by_the_clock":0},"matches_won":0,"said":null,"last_net":0,"rival":"penny"},{"seat":2,"name":"Tick","player":null,"purse":{"chips":100000,"refills":0,"last_bet":1000,"was_refilled":false},"bet":0,"side":null,"offered_side":null,"position":null,"misses":0,"missed":null,"has_left":false,"mistakes":[],"accuracy":{"rounds":0,"cost":0.0,"moves":0,"mistakes":0,"moves_by_the_clock":0},"matches_won":0,"said":null,"last_net":0,"rival":"tick"},{"seat":3,"name":"Tock","player":null,"purse":{"chips":100000,"refills":0,"last_bet":1000,"was_refilled":false},"bet":0,"side":null,"offered_side":null,"position":null,"misses":0,"missed":null,"has_left":false,"mistakes":[],"accuracy":{"rounds":0,"cost":0.0,"moves":0,"mistakes":0,"moves_by_the_clock":0},"matches_won":0,"said":null,"last_net":0,"rival":"tock"}],"former":[],"host_seat":0,"ladder":1,"was_given_up":false,"last_bets":[],"step":0,"played":0,"matches":0,"entropy":"","seen_at":0.0,"deadline":null,"waiting_since":1798772109.009276,"takes_latecomers":false,"must_play_on":false}','{"rules":"6D S17 DAS LS","secret":"138e5735644a15087d1eff43164d5812371add38e3c5a49181c91172ac7e87ca","entropy":"","order":[],"dealt":0}',NULL);
CREATE TABLE logins (
	id TEXT NOT NULL, 
	player_id CHAR(32), 
	data JSON NOT NULL, 
	expires_at BIGINT NOT NULL, has_ended BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "logins" VALUES('d864b8a0f01059e991235b879ff404934d3aad03bc10f094d7e9d36d0bc669c8','1aa41c652b3242e6804a89d846367ebb','{"csrf_token":"7fd64a0466bf77aa04a3b6fc74492add196e108aa774217b439a0b39c9ecaccf","recovery":{"seed":"fbea82908bd31efbd398d05e5bafd513","until":1798775705},"receipt":{"form":"6af61190a64e0afd793a86615b0e97243ead0b5cf8bb09d50b4f8f513c4084ba","at":1798772105,"answer":["/fair#aa4ae8ad10ec13e68b719be70e58acb866945d964dd4e6cddef9b9c3f0d2130e","The shoe is retired."]}}',1833332105,0);
INSERT INTO "logins" VALUES('e656a990f1f416f9423a101a1a15a4b3fe43a9e89e4c05c24fecf3d4e1429517','2ef42a4c1bf44d25a250ee13fda13195','{"csrf_token":"95911077d0379a1d970caf73b2a76798361bbed8e4341b5bf125d73a4131bcad"}',1833332107,0);
INSERT INTO "logins" VALUES('286f2c39a79f5d1fbbdf4e0f4306290652f89d0a9a87e9cc3ab90ae6f0fd2188','989229ace8fd457c8a7c629cf927d440','{"csrf_token":"8b7e59e97f7f78742e06d955c2d2f2e81a0c2ebef75af215721be8d7a9b13b61","nickname":"Ann"}',1833332108,0);
INSERT INTO "logins" VALUES('1e9468de02b81b205ac7af52d51ea6904e652a73e81e3881383f3de1f075246a','7baf419afb954a2ba813ed5b6be7a20b','{"csrf_token":"291e7d3c0bbb39f541e784766e7890849343754e0fbe282f4fcbedeb7eb00ef1","nickname":"Bob"}',1833332108,0);
CREATE TABLE match_records (
	player_id CHAR(32) NOT NULL, 
	step INTEGER NOT NULL, 
	played INTEGER NOT NULL, 
	won INTEGER NOT NULL, 
	PRIMARY KEY (player_id, step), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE mistakes (
	player_id CHAR(32) NOT NULL, 
	round INTEGER NOT NULL, 
	turn INTEGER NOT NULL, 
	topic TEXT NOT NULL, 
	cost DOUBLE NOT NULL, 
	grade JSON NOT NULL, 
	PRIMARY KEY (player_id, round, turn), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "mistakes" VALUES('1aa41c652b3242e6804a89d846367ebb',1,0,'hard-11-6',8.33490709013624496079e+02,'{"question":{"rules":"6D S17 DAS LS","cards":"6S 5D","upcard":"6H","legal":["hit","stand","double","surrender"],"hands":1,"unseen":[24,24,24,24,23,22,24,24,24,96],"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},"move":"stand","chart":"double","bet":1000,"cost":833.4907090136245,"maxim":"double/hard/11/double/23456789T","call":null,"place":[0,0],"with_more_chips":null,"was_advised":false}');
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
	accuracy DOUBLE, 
	game JSON, 
	round JSON, 
	created_at BIGINT NOT NULL, likeness TEXT, lookalike_number INTEGER DEFAULT '0' NOT NULL, recovery TEXT, settings JSON, purse JSON, totals JSON, sitting JSON, notes JSON, bests JSON, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('1aa41c652b3242e6804a89d846367ebb','site','Ada','ada','scrypt:32768:8:3$JHP6sORbgwmhRIoj$3d34d8cc98f2c6607c7f3766ca0259cda7b6438fa744ce19aff6cdeb7cf8a07e1e64b80dc5d132ff55c01a5093b59be2dfb8f48bd980d05f6801452bf33fd476',2,0,0,2,1,8,NULL,'{"rules":"2D H17 DAS","secret":"1b71aebf34fcc84349105c2fd588d9958b963c39aa21b536c2b9b64b5bf0b984","entropy":"","order":[48,98,8,83,22,72,21,61,93,35,53,99,94,40,66,101,2,95,42,65,28,43,19,78,52,97,39,70,44,14,90,62,84,85,57,27,45,18,3,92,54,5,67,102,6,30,29,37,75,74,49,68,13,89,32,34,103,88,56,100,63,91,10,38,26,11,24,50,4,79,81,69,73,55,33,86,87,58,82,0,76,7,51,59,15,47,60,17,12,96,25,64,77,46,23,9,36,31,16,41,71,20,80,1],"dealt":0}','{"version":3,"rules":"2D H17 DAS","cards":"10S 8S 9C 6H 10D 8D 9D 10C 3S","seats":[{"computer":true,"moves":["stand"]},{"budget":104000,"moves":["split"]}],"boxes":[{"bet":500,"hands":[{"cards":"10S 10D","stake":500}]},{"bet":500,"hands":[{"cards":"8S 3S","stake":500,"split":true},{"cards":"8D","stake":500,"split":true}],"seat":1},{"bet":500,"hands":[{"cards":"9C 9D","stake":500}],"seat":1}],"dealer":{"cards":"6H 10C"},"phase":"play","turn":[1,0],"latest":[[1,0]],"upcoming":"10H 2C 9S 4S 2S 2D JS 3C 5S 4S AD 3H 5S 7D AH AC 7S AS 6D 6S 2D KH JC 7H 8H 6C 2H 7S 6D 4C 2S 3C 6C 3D QS 7C 5H 4H QH JD 10D JS 4D AD QH 7H 9H KS JH 5C 10S QC AS JC KH AH QC"}',1798772105,'ada',0,'a72f60ec12d9964de7af9dacb73e7a7679629254aaf69e1412752dd70e97ff30','{"coach":"always","shows_count":false,"seating":{"boxes":2,"neighbours":1},"has_sound":true,"pace":"steady","counting":{"is_on":true,"plays":5,"unit":500,"ramp":[1.0,2.0,4.0],"boxes":[1,1,1],"has_casino_conditions":false,"lifted_in":""},"side":null}','{"chips":102500,"refills":0,"last_bet":500,"was_refilled":false}','{"net":4000,"expected":-6.628381639605222,"cost":833.4907090136245,"decisions":1,"mistakes":1,"unaided":1,"unaided_mistakes":1,"squared_bets":5000000.0,"counted":null,"side_bets":0.0,"side_variance":0.0,"watched":0}','{"rounds":0,"net":0,"last_round_at":1798772106}','{"grades":[{"question":{"rules":"2D H17 DAS","cards":"8S 8D","upcard":"6H","legal":["hit","stand","double","split"],"hands":1,"unseen":[8,8,8,8,8,7,8,6,6,30],"is_approximate":false,"true_count":-1,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},"move":"split","chart":"split","bet":500,"cost":0.0,"maxim":"pairs/pairs/1.8/split/23456789TA","call":{"true_count":-1,"right":"split","play":null,"is_miss":false,"cost":0.0,"gain":0.0},"place":[1,0],"with_more_chips":null,"was_advised":false}],"advised_at":null,"bet":{"running":0,"true_count":0,"bet":500,"right":500,"is_miss":true,"gain":-0.9747535972939606,"charged":1.9582432721122218,"was_asked":false,"guess":null,"is_in_casino":false,"boxes":2,"right_boxes":1},"guess":null,"best":null}','{"chips":104000,"win":3000,"run":0,"current_run":0,"is_run_told":false,"told_in":0}');
INSERT INTO "players" VALUES('2ef42a4c1bf44d25a250ee13fda13195','site','Gentle Stoat 75','gentle stoat 75',NULL,0,0,0,0,0,2,NULL,'{"rules":"classroom-aces","secret":"25b29071ba22b1e62f1b4786698d2bc048c0b9cd8c39c071533387e5b900ef46","entropy":"","order":[39,34,17,7,47,20,2,4,0,14,3,49,5,26,28,1,33,25,29,41,35,45,19,13,40,23,10,12,42,6,38,50,36,44,32,15,43,9,18,37,8,24,48,22,27,51,31,46,11,21,16,30],"dealt":0}','{"version":3,"rules":"classroom-aces","cards":"AS 9H 5D 8C","seats":[{"budget":100000}],"boxes":[{"bet":0,"hands":[{"cards":"AS 5D"}]}],"dealer":{"cards":"9H 8C"},"phase":"ace","turn":[0,0],"latest":[[0,0],[-1,0],[0,0],[-1,0]],"upcoming":"9S 8D 3C 5C AC 2D 4C JS"}',1798772107,'gentle stoat 75',0,NULL,'{"coach":"always","shows_count":false,"seating":{"boxes":1,"neighbours":0},"has_sound":true,"pace":"steady","counting":{"is_on":false,"plays":20,"unit":500,"ramp":[1,2,4,6,8,10],"boxes":[],"has_casino_conditions":false,"lifted_in":""},"side":null}','{"chips":100000,"refills":0,"last_bet":1000,"was_refilled":false}','{"net":0,"expected":0.0,"cost":0.0,"decisions":0,"mistakes":0,"unaided":0,"unaided_mistakes":0,"squared_bets":0.0,"counted":null,"side_bets":0.0,"side_variance":0.0,"watched":0}','{"rounds":0,"net":0,"last_round_at":1798772108}','{"grades":[],"advised_at":null,"bet":null,"guess":null,"best":null}','{"chips":0,"win":0,"run":0,"current_run":0,"is_run_told":false,"told_in":0}');
INSERT INTO "players" VALUES('76cac730bca442d4ac16e6e4f45dacb8','api','Robot','robot','78e01121fa21ae0f1117f58aabd9f11eedabbbab5f5e8806750de24f0143618f',0,0,0,0,0,1,NULL,NULL,NULL,1798772108,'robot',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('989229ace8fd457c8a7c629cf927d440','site','Gentle Stoat 87','gentle stoat 87',NULL,0,0,0,0,0,2,NULL,'{"rules":"6D H17 DAS LS RSA HSA SPANISH","secret":"d511554abbf461344c8e654d096a209d5e7823d0c5d12c64fcbd1ce7c0c1e456","entropy":"","order":[305,86,188,215,123,244,214,264,66,21,118,203,250,290,90,98,200,122,132,85,5,251,293,183,145,108,254,109,121,174,150,129,69,73,162,96,53,302,219,10,59,156,1,147,116,209,17,210,279,297,223,55,112,186,33,159,275,177,194,24,285,105,77,233,257,221,135,146,8,222,249,255,212,142,47,0,60,82,133,207,190,95,310,193,138,185,166,252,7,208,192,265,235,32,58,276,31,260,103,115,175,119,278,20,50,160,40,15,247,104,241,228,64,167,272,306,240,311,273,237,29,280,75,68,234,261,70,198,13,130,206,52,164,149,102,117,34,225,143,172,107,88,169,46,131,197,91,151,289,56,173,202,128,72,148,301,288,248,63,94,218,304,124,97,36,180,111,12,101,182,224,45,89,258,134,184,291,266,283,292,154,71,43,205,23,54,213,28,93,4,6,181,226,76,171,92,170,296,187,67,18,229,83,238,211,284,161,37,277,307,199,120,141,140,65,79,179,19,259,157,38,263,294,137,201,26,227,196,30,253,80,62,270,110,300,11,41,127,303,242,189,232,195,176,99,125,287,239,2,16,299,39,51,84,268,14,236,267,106,274,155,44,49,163,153,57,216,286,231,144,245,42,114,158,78,271,168,3,136,81,281,27,309,262,220,298,25,246],"dealt":0}','{"version":3,"rules":"6D H17 DAS LS RSA HSA SPANISH","cards":"7S 9H 7H 8C","seats":[{"budget":100000}],"boxes":[{"bet":1000,"hands":[{"cards":"7S 7H","stake":1000}],"wagers":[["pairs",500,3500,2]]}],"dealer":{"cards":"9H 8C"},"phase":"play","turn":[0,0],"latest":[[0,0],[-1,0],[0,0],[-1,0]],"upcoming":"7D JH 7C 5C 2D 9D 2D 9S 4S 5H KH 8S 6S 6D 3H 8H 6C 5S 8H 2H 3S"}',1798772108,'gentle stoat 87',0,NULL,'{"coach":"always","shows_count":false,"seating":{"boxes":1,"neighbours":0},"has_sound":true,"pace":"steady","counting":{"is_on":false,"plays":20,"unit":500,"ramp":[1,2,4,6,8,10],"boxes":[],"has_casino_conditions":false,"lifted_in":""},"side":null}','{"chips":102000,"refills":0,"last_bet":1000,"was_refilled":false}','{"net":0,"expected":0.0,"cost":0.0,"decisions":0,"mistakes":0,"unaided":0,"unaided_mistakes":0,"squared_bets":0.0,"counted":null,"side_bets":0.0,"side_variance":0.0,"watched":0}','{"rounds":0,"net":0,"last_round_at":1798772109}','{"grades":[],"advised_at":null,"bet":null,"guess":null,"best":null}','{"chips":0,"win":0,"run":0,"current_run":0,"is_run_told":false,"told_in":0}');
INSERT INTO "players" VALUES('7baf419afb954a2ba813ed5b6be7a20b','site','Sunny Lynx 83','sunny lynx 83',NULL,0,0,0,0,0,0,NULL,'{"rules":"6D S17 DAS LS","secret":"82e91ea80aa845200e0c5aed5c9697e8f579e8f7371c2ca5737844065d007b15","entropy":"","order":[],"dealt":0}',NULL,1798772108,'sunny lynx 83',0,NULL,'{"coach":"always","shows_count":false,"seating":{"boxes":1,"neighbours":0},"has_sound":true,"pace":"steady","counting":{"is_on":false,"plays":20,"unit":500,"ramp":[1,2,4,6,8,10],"boxes":[],"has_casino_conditions":false,"lifted_in":""},"side":null}','{"chips":100000,"refills":0,"last_bet":1000,"was_refilled":false}','{"net":0,"expected":0.0,"cost":0.0,"decisions":0,"mistakes":0,"unaided":0,"unaided_mistakes":0,"squared_bets":0.0,"counted":null,"side_bets":0.0,"side_variance":0.0,"watched":0}','{"rounds":0,"net":0,"last_round_at":0}','{"grades":[],"advised_at":null,"bet":null,"guess":null,"best":null}','{"chips":0,"win":0,"run":0,"current_run":0,"is_run_told":false,"told_in":0}');
CREATE TABLE rounds (
	player_id CHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	commitment TEXT NOT NULL, 
	record JSON NOT NULL, 
	net BIGINT NOT NULL, 
	chips BIGINT NOT NULL, 
	grades JSON NOT NULL, 
	totals JSON NOT NULL, 
	finished_at BIGINT NOT NULL, was_refilled BOOLEAN DEFAULT 0 NOT NULL, counted JSON, 
	PRIMARY KEY (player_id, number), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES('1aa41c652b3242e6804a89d846367ebb',1,'aa4ae8ad10ec13e68b719be70e58acb866945d964dd4e6cddef9b9c3f0d2130e','{"version":3,"rules":"6D S17 DAS LS","cards":"6S 6H 5D 10C 10S","seats":[{"budget":100000,"moves":["stand"]}],"boxes":[{"bet":1000,"hands":[{"cards":"6S 5D","stake":1000,"outcome":"win","paid":2000}]}],"dealer":{"cards":"6H 10C 10S"},"phase":"over","turn":[0,0],"latest":[[-1,0]],"upcoming":""}',1000,101000,'[{"question":{"rules":"6D S17 DAS LS","cards":"6S 5D","upcard":"6H","legal":["hit","stand","double","surrender"],"hands":1,"unseen":[24,24,24,24,23,22,24,24,24,96],"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},"move":"stand","chart":"double","bet":1000,"cost":833.4907090136245,"maxim":"double/hard/11/double/23456789T","call":null,"place":[0,0],"with_more_chips":null,"was_advised":false}]','{"net":1000,"expected":-3.3321555950716584,"cost":833.4907090136245,"decisions":1,"mistakes":1,"unaided":1,"unaided_mistakes":1,"squared_bets":1000000.0,"counted":null,"side_bets":0.0,"side_variance":0.0,"watched":0}',1798772105,0,NULL);
INSERT INTO "rounds" VALUES('1aa41c652b3242e6804a89d846367ebb',2,'8a1e941837a31d3139b784464e95891bbd0cfcd90da5eb1087c1954669b19e20','{"version":3,"rules":"6D S17 DAS ES10 OBO CSM","cards":"10S AS 9H 10D KD 8C","seats":[{"computer":true,"moves":["stand"]},{"budget":101000}],"boxes":[{"bet":2000,"hands":[{"cards":"10S 10D","stake":2000,"outcome":"win","paid":4000}]},{"bet":2000,"hands":[{"cards":"AS KD","stake":2000,"outcome":"natural","paid":5000}],"seat":1}],"dealer":{"cards":"9H 8C"},"phase":"over","turn":[1,0],"latest":[[0,0],[1,0],[-1,0],[0,0],[1,0],[-1,0]],"upcoming":""}',3000,104000,'[]','{"net":4000,"expected":-6.628381639605222,"cost":833.4907090136245,"decisions":1,"mistakes":1,"unaided":1,"unaided_mistakes":1,"squared_bets":5000000.0,"counted":null,"side_bets":0.0,"side_variance":0.0,"watched":0}',1798772105,0,NULL);
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('secret_key','2e7bf146bc25f26d3d3a401a1b1d66c611a56bd5b1d7a426e34b62c8953a9561');
INSERT INTO "settings" VALUES('cookie_key','ea1548d8274eeab6a4fd533158f671efcf432dfa77b4e3692e919f73ddff3f38');
CREATE TABLE shoes (
	player_id CHAR(32) NOT NULL, 
	step INTEGER NOT NULL, 
	decks INTEGER NOT NULL, 
	secret TEXT NOT NULL, 
	entropy TEXT NOT NULL, 
	cards TEXT NOT NULL, 
	reshuffled INTEGER, 
	retired_at BIGINT NOT NULL, last_round INTEGER DEFAULT '0' NOT NULL, lacks TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (player_id, step), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "shoes" VALUES('1aa41c652b3242e6804a89d846367ebb',3,6,'e2f678ff2a2492d2e7eccd5776856f1e1f555d568ff80fcc1878bcc74488e3af','Zoë ♠','6S 6H 5D 10C 10S',NULL,1798772105,1,'');
INSERT INTO "shoes" VALUES('1aa41c652b3242e6804a89d846367ebb',5,6,'1951572677d0e7e76a29af24f41ae60c225c1a71d9841e24554d5686eb1f8c13','','10S AS 9H 10D KD 8C',NULL,1798772105,2,'');
CREATE TABLE topics (
	player_id CHAR(32) NOT NULL, 
	topic TEXT NOT NULL, 
	mistakes INTEGER NOT NULL, 
	cost DOUBLE NOT NULL, 
	level INTEGER NOT NULL, 
	due_at BIGINT NOT NULL, 
	move TEXT, missed JSON, 
	PRIMARY KEY (player_id, topic), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "topics" VALUES('1aa41c652b3242e6804a89d846367ebb','hard-11-6',1,8.33490709013624496079e+02,0,1798772105,NULL,'{"rules":"6D S17 DAS LS","cards":"6S 5D","upcard":"6H","legal":["hit","stand","double","surrender"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":"table","is_free":false,"is_doubled":false,"gone":"","special":""}');
INSERT INTO "topics" VALUES('1aa41c652b3242e6804a89d846367ebb','soft-17-8',0,0.0,1,1798772706,'hit',NULL);
INSERT INTO "topics" VALUES('1aa41c652b3242e6804a89d846367ebb','soft-17-6',0,0.0,1,1798772706,'double',NULL);
INSERT INTO "topics" VALUES('1aa41c652b3242e6804a89d846367ebb','pairs-10-7',0,0.0,1,1798772706,'stand',NULL);
INSERT INTO "topics" VALUES('1aa41c652b3242e6804a89d846367ebb','pairs-7-2',0,0.0,0,1798772107,NULL,'{"rules":"6D S17 DAS LS","cards":"7S 7D","upcard":"2D","legal":["hit","stand","double","split","surrender"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":"practice","is_free":false,"is_doubled":false,"gone":"","special":""}');
INSERT INTO "topics" VALUES('1aa41c652b3242e6804a89d846367ebb','hard-14-8',0,0.0,0,1798772107,NULL,'{"rules":"6D S17 DAS LS","cards":"10D 4C","upcard":"8H","legal":["hit","stand","double","surrender"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":"practice","is_free":false,"is_doubled":false,"gone":"","special":""}');
INSERT INTO "topics" VALUES('1aa41c652b3242e6804a89d846367ebb','soft-18-6',0,0.0,0,1798772107,NULL,'{"rules":"6D S17 DAS LS","cards":"7D AC","upcard":"6S","legal":["hit","stand","double","surrender"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":"practice","is_free":false,"is_doubled":false,"gone":"","special":""}');
INSERT INTO "topics" VALUES('1aa41c652b3242e6804a89d846367ebb','hard-10-8',0,0.0,0,1798772107,NULL,'{"rules":"6D S17 DAS LS","cards":"3C 7C","upcard":"8C","legal":["hit","stand","double","surrender"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":"practice","is_free":false,"is_doubled":false,"gone":"","special":""}');
INSERT INTO "topics" VALUES('1aa41c652b3242e6804a89d846367ebb','hard-14-A',0,0.0,0,1798772107,NULL,'{"rules":"6D S17 DAS LS","cards":"10S 4S","upcard":"AD","legal":["hit","stand","double","surrender"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":"practice","is_free":false,"is_doubled":false,"gone":"","special":""}');
INSERT INTO "topics" VALUES('1aa41c652b3242e6804a89d846367ebb','hard-12-2',0,0.0,0,1798772107,NULL,'{"rules":"1D H17 NDAS","cards":"2D 10C","upcard":"2C","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":"practice","is_free":false,"is_doubled":false,"gone":"","special":""}');
INSERT INTO "topics" VALUES('1aa41c652b3242e6804a89d846367ebb','hard-9-3',0,0.0,0,1798772107,NULL,'{"rules":"6D S17 DAS LS","cards":"7D 2H","upcard":"3C","legal":["hit","stand","double","surrender"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":"practice","is_free":false,"is_doubled":false,"gone":"","special":""}');
INSERT INTO "topics" VALUES('1aa41c652b3242e6804a89d846367ebb','pairs-6-10',0,0.0,0,1798772107,NULL,'{"rules":"1D H17 NDAS","cards":"6S 6C","upcard":"JH","legal":["hit","stand","double","split"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":"practice","is_free":false,"is_doubled":false,"gone":"","special":""}');
INSERT INTO "topics" VALUES('1aa41c652b3242e6804a89d846367ebb','pairs-7-3',0,0.0,0,1798772107,NULL,'{"rules":"1D H17 NDAS","cards":"7C 7H","upcard":"3S","legal":["hit","stand","double","split"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":"practice","is_free":false,"is_doubled":false,"gone":"","special":""}');
INSERT INTO "topics" VALUES('1aa41c652b3242e6804a89d846367ebb','pairs-3-6',0,0.0,0,1798772107,NULL,'{"rules":"1D H17 NDAS","cards":"3H 3S","upcard":"6C","legal":["hit","stand","double","split"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":"practice","is_free":false,"is_doubled":false,"gone":"","special":""}');
INSERT INTO "topics" VALUES('1aa41c652b3242e6804a89d846367ebb','soft-14-6',0,0.0,0,1798772107,NULL,'{"rules":"1D H17 NDAS","cards":"AH 3C","upcard":"6S","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":"practice","is_free":false,"is_doubled":false,"gone":"","special":""}');
INSERT INTO "topics" VALUES('1aa41c652b3242e6804a89d846367ebb','hard-15-A',0,0.0,0,1798772107,NULL,'{"rules":"1D H17 NDAS","cards":"JD 5D","upcard":"AC","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":"practice","is_free":false,"is_doubled":false,"gone":"","special":""}');
INSERT INTO "topics" VALUES('1aa41c652b3242e6804a89d846367ebb','hard-11-10',0,0.0,0,1798772107,NULL,'{"rules":"1D H17 NDAS","cards":"6S 5S","upcard":"10S","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":"practice","is_free":false,"is_doubled":false,"gone":"","special":""}');
CREATE TABLE watched_rounds (
	player_id CHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	last_round INTEGER NOT NULL, 
	commitment TEXT NOT NULL, 
	record JSON NOT NULL, 
	counted JSON, 
	PRIMARY KEY (player_id, number), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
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
CREATE UNIQUE INDEX players_by_likeness ON players (kind, likeness, lookalike_number);
CREATE INDEX ix_games_finished_at ON games (finished_at);
CREATE INDEX ix_challenges_expires_at ON challenges (expires_at);
CREATE INDEX attempts_by_challenge ON attempts (challenge_id, missed, cost);
CREATE INDEX rounds_with_chips ON rounds (player_id, number, chips, was_refilled);
CREATE INDEX activities_by_key ON activities (kind, "key");
CREATE INDEX ix_live_tables_expires_at ON live_tables (expires_at);
CREATE INDEX ix_live_members_table_id ON live_members (table_id);
CREATE INDEX ix_live_passes_table_id ON live_passes (table_id);
CREATE INDEX watched_rounds_by_shoe ON watched_rounds (player_id, commitment);
COMMIT;
