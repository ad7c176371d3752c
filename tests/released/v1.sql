BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE counters (
	id TEXT NOT NULL, 
	used INTEGER NOT NULL, 
	resets_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "counters" VALUES('4d068dde509fd3546bf4a0d6565799e8d11383d6a0afb167135ec2962001fab5',3,1798208460);
INSERT INTO "counters" VALUES('5ad5d2e35b1ce53c951f4e1cc835c1d8a289ba19700e3d038d517ddbd3f6d431',1,1798208460);
INSERT INTO "counters" VALUES('fe00dd42b98163d7f8dcb807af951890a3740a1c7573ba2a1e7420866c34f0f2',1,1798208461);
CREATE TABLE games (
	id CHAR(32) NOT NULL, 
	player_id CHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	is_open BOOLEAN NOT NULL, 
	round JSON NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('c010059b5fd34f29aaed134bcc44e56a','5f9ca9a5969543aba103b2cc91c24821',1,0,'{"version":1,"rules":"simple","bet":100,"chips":null,"cards":"AS 9H KD 8C","moves":[],"hands":[{"cards":"AS KD","stake":100,"outcome":"natural","paid":250}],"dealer":{"cards":"9H 8C"},"insurance":0,"insurance_paid":0,"phase":"over","active":0,"latest":[0,-1,0,-1],"upcoming":""}',1798207861);
INSERT INTO "games" VALUES('b580e74ee95047f7b33b205200eea9e9','5f9ca9a5969543aba103b2cc91c24821',2,1,'{"version":1,"rules":"6D S17 DAS LS","bet":500,"chips":null,"cards":"10S 9H 10D 8C","moves":[],"hands":[{"cards":"10S 10D","stake":500}],"dealer":{"cards":"9H 8C"},"insurance":0,"insurance_paid":0,"phase":"play","active":0,"latest":[0,-1,0,-1],"upcoming":"2H 6S 6S QH 8D JS QC 3D JC 6S 3C 5D AD 5C 5S 9D 5S 2S 3H 9S KC 6D 2S 6D QS 7S 6H JC 6D AD 4C QS 3H JD 8D JD 7H AS 3H QD 7S AH 10H 3S 8H 4D 5H 6S 2C KH JC 8C AS 10D 2S KH 4H 7C 10H KS 4D 3D 3H 10H 10S 10C QS 8S KS 2D AH KC 9H 9S 10H AD JH 4H 5D AC AS 7D QH 9D KC 4C 2S 10S AS 7H 3S 9D QS KH 8S 3D 3C"}',1798207861);
CREATE TABLE logins (
	id TEXT NOT NULL, 
	player_id CHAR(32), 
	data JSON NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "logins" VALUES('fd3987a856d49ea193670942f4ed9c166ec1c860da87950d8bc77beb4dc3546e','3d1813c01475470890ab74b075a9f05d','{"csrf_token":"7020b3abe060134506c041daad45d44fd348b092"}',1832767860);
INSERT INTO "logins" VALUES('eb6698b70344e3e6fd3cc9f80acc76abebf12e0df8d9b26740238ff299659174','d40104f142724422ac624d74894ab77b','{"csrf_token":"eb286426bd8c4bb2e70b2c04d69e7b04dc34df6b"}',1832767861);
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
INSERT INTO "mistakes" VALUES('3d1813c01475470890ab74b075a9f05d',2,0,'hard-11-6',8.31455666596425180606e+03,'1D H17 NDAS','{"cards":"6S 5D","upcard":"6H","unseen":[3,4,4,4,3,2,4,3,3,15],"legal":["hit","stand","double"],"hands":1,"is_approximate":false,"move":"stand","chart":"double","cost":8314.556665964252,"was_advised":false}');
INSERT INTO "mistakes" VALUES('3d1813c01475470890ab74b075a9f05d',3,0,'insurance',3.96039603960396391357e+01,'2D H17 DAS LS RSA','{"cards":"10S 9D","upcard":"AH","unseen":[7,8,8,8,8,8,8,8,7,31],"legal":["insure","decline"],"hands":1,"is_approximate":false,"move":"insure","chart":"decline","cost":39.60396039603964,"was_advised":false}');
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
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('3d1813c01475470890ab74b075a9f05d','site','Ada','ada','scrypt:32768:8:1$K9YlTHsqnNKxRZdQ$985cfd668da0a2814e0a40c4591dd66ef8d41d2572350a170530a942fce36377875587f612bc41a1038e8deed9fc9b4827ef340c4de43fe045c9467bde0b42d2',2,1,0,1,1,9,'{"coach":"always","counts_cards":true,"advised_at":8,"decisions":[{"cards":"8S 8D","upcard":"7H","unseen":[7,8,8,8,8,8,7,6,7,30],"legal":["hit","stand","double","split","surrender"],"hands":1,"is_approximate":false,"move":"split","chart":"split","cost":0.0,"was_advised":true}],"totals":{"net":10750,"expected":-22.46314306200777,"cost":8354.160626360292,"decisions":2,"mistakes":2,"unaided":2,"unaided_mistakes":2},"drill":{"rules":"2D H17 DAS LS RSA","kind":null,"step":2,"questions":[{"topic":"hard-11-6","cards":"6S 5D","upcard":"6D","answer":"double","is_right":true},{"topic":"insurance","cards":"JH 9S","upcard":"AD","answer":null,"is_right":false}],"is_over":false}}',NULL,'{"version":1,"rules":"2D H17 DAS LS RSA","chips":108750,"refills":0,"last_bet":1000,"secret":"eb95ee2231cd6c9266548cb011af89ea6ad0aabd69669d6aff67dbe64916da13","entropy":"","order":[100,78,73,12,98,32,20,9,93,87,99,94,54,51,40,50,58,97,71,29,4,74,70,18,60,53,77,44,16,84,3,65,95,66,26,23,30,64,27,57,86,68,45,83,103,88,13,56,2,1,38,91,82,43,35,47,19,48,25,101,96,7,75,6,21,31,55,59,69,42,15,37,22,8,62,81,76,79,17,63,41,34,11,52,67,89,0,92,49,46,39,72,14,36,24,102,90,85,28,61,10,80,33,5],"dealt":4}','{"version":1,"rules":"2D H17 DAS LS RSA","bet":1000,"chips":108750,"cards":"8S 7H 8D 10C 3S","moves":["split"],"hands":[{"cards":"8S 3S","stake":1000,"split":true},{"cards":"8D","stake":1000,"split":true}],"dealer":{"cards":"7H 10C"},"insurance":0,"insurance_paid":0,"phase":"play","active":0,"latest":[0],"upcoming":"10H 9S 4S 3C KS 2S QS 7C 7S 7D 4H 5C 10D 6D 6D 9C 2C KD 6S 4D 7H 4C AD 5S 2D AH JD 5H KC 2H 6C 9H 4D 7S 6H KS JH AD 5C 3C 2C KH AS 5H 5S 10H 9S 7D 10S KD JS 6S 8C JD 7C 9D 6H 4C 8C 5D 4S 3D QH 10D 9C JC 4H QD 2H 5D QC 3S 9H QC AC 3D QH AC 2S JS 8S AS 8D 2D JH QD QS KH 8H 3H 10C JC 3H 8H 6C AH"}',1798207860);
INSERT INTO "players" VALUES('d40104f142724422ac624d74894ab77b','site','Merry Koala 86','merry koala 86',NULL,0,0,0,0,0,3,'{"coach":"always","counts_cards":false,"advised_at":null,"decisions":[],"totals":{"net":0,"expected":0.0,"cost":0.0,"decisions":0,"mistakes":0,"unaided":0,"unaided_mistakes":0},"drill":null}',NULL,'{"version":1,"rules":"classroom-aces","chips":100000,"refills":0,"last_bet":1000,"secret":"2ab1c61ae7be7ab8ade44f628b0ce8c679e6b29abff675832b5ba417537dbfc0","entropy":"","order":[39,35,17,7,42,8,49,19,12,45,1,9,30,25,31,15,26,40,6,38,2,4,23,43,32,5,51,16,50,27,20,21,18,44,48,36,41,22,28,33,34,13,46,24,29,14,11,37,0,47,3,10],"dealt":0}','{"version":1,"rules":"classroom-aces","bet":0,"chips":100000,"cards":"AS 10H 5D 8C","moves":["ace_11"],"hands":[{"cards":"AS 5D","aces":[11]}],"dealer":{"cards":"10H 8C"},"insurance":0,"insurance_paid":0,"phase":"play","active":0,"latest":[],"upcoming":"4S 9C JS 7D KC 7S 2C 10C 5H KD 6H 3D AH 2S 7C KH 3C 5C JD 5S 7H 6C KS 4D QS 2H 8D 9D 6D 6S 10S JH 3S 10D 3H 8H 9H AD 8S QD 4H 2D QC QH AC 9S 4C JC"}',1798207861);
INSERT INTO "players" VALUES('5f9ca9a5969543aba103b2cc91c24821','api','Robot','robot','1ac813c4df8e7f2e0e4d80444a85d9f40fd943da672ca66a8b480c5cec4d1718',1,0,0,1,1,2,NULL,NULL,NULL,NULL,1798207861);
CREATE TABLE rounds (
	player_id CHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	commitment TEXT NOT NULL, 
	record JSON NOT NULL, 
	net BIGINT NOT NULL, 
	chips BIGINT NOT NULL, 
	decisions JSON NOT NULL, 
	totals JSON NOT NULL, 
	finished_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, number), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES('3d1813c01475470890ab74b075a9f05d',1,'b9747cb0785232957cbde233be07dcbd0805374d240a49e96c4de70d5b4ca9ff','{"version":1,"rules":"1D H17 NDAS","bet":500,"chips":100750,"cards":"AS 9H KD 8C","moves":[],"hands":[{"cards":"AS KD","stake":500,"outcome":"natural","paid":1250}],"dealer":{"cards":"9H 8C"},"insurance":0,"insurance_paid":0,"phase":"over","active":0,"latest":[0,-1,0,-1],"upcoming":""}',750,100750,'[]','{"net":750,"expected":-0.938367749,"cost":0.0,"decisions":0,"mistakes":0,"unaided":0,"unaided_mistakes":0}',1798207860);
INSERT INTO "rounds" VALUES('3d1813c01475470890ab74b075a9f05d',2,'b9747cb0785232957cbde233be07dcbd0805374d240a49e96c4de70d5b4ca9ff','{"version":1,"rules":"1D H17 NDAS","bet":10000,"chips":110750,"cards":"6S 6H 5D 10C 10S","moves":["stand"],"hands":[{"cards":"6S 5D","stake":10000,"outcome":"win","paid":20000}],"dealer":{"cards":"6H 10C 10S"},"insurance":0,"insurance_paid":0,"phase":"over","active":0,"latest":[-1],"upcoming":""}',10000,110750,'[{"cards":"6S 5D","upcard":"6H","unseen":[3,4,4,4,3,2,4,3,3,15],"legal":["hit","stand","double"],"hands":1,"is_approximate":false,"move":"stand","chart":"double","cost":8314.556665964252,"was_advised":false}]','{"net":10750,"expected":-19.705722729,"cost":8314.556665964252,"decisions":1,"mistakes":1,"unaided":1,"unaided_mistakes":1}',1798207860);
INSERT INTO "rounds" VALUES('3d1813c01475470890ab74b075a9f05d',3,'a6386ae8a9363a4f5409379414207f057d9dc607d6a7f22b6ac0ed5471531dd3','{"version":1,"rules":"2D H17 DAS LS RSA","bet":1000,"chips":110750,"cards":"10S AH 9D KC","moves":["insure"],"hands":[{"cards":"10S 9D","stake":1000,"outcome":"loss"}],"dealer":{"cards":"AH KC"},"insurance":500,"insurance_paid":1500,"phase":"over","active":0,"latest":[],"upcoming":""}',0,110750,'[{"cards":"10S 9D","upcard":"AH","unseen":[7,8,8,8,8,8,8,8,7,31],"legal":["insure","decline"],"hands":1,"is_approximate":false,"move":"insure","chart":"decline","cost":39.60396039603964,"was_advised":false}]','{"net":10750,"expected":-22.46314306200777,"cost":8354.160626360292,"decisions":2,"mistakes":2,"unaided":2,"unaided_mistakes":2}',1798207861);
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE shoes (
	player_id CHAR(32) NOT NULL, 
	step INTEGER NOT NULL, 
	decks INTEGER NOT NULL, 
	secret TEXT NOT NULL, 
	entropy TEXT NOT NULL, 
	cards TEXT NOT NULL, 
	reshuffled INTEGER, 
	retired_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, step), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "shoes" VALUES('3d1813c01475470890ab74b075a9f05d',5,1,'fa14d97f9d1b54e3783a15a5f960f701384f2da857e909dc0a53467748947170','Zoë ♠','AS 9H KD 8C 6S 6H 5D 10C 10S',NULL,1798207861);
CREATE TABLE topics (
	player_id CHAR(32) NOT NULL, 
	topic TEXT NOT NULL, 
	mistakes INTEGER NOT NULL, 
	cost DOUBLE NOT NULL, 
	box INTEGER NOT NULL, 
	due_at BIGINT NOT NULL, 
	cards TEXT NOT NULL, 
	move TEXT, 
	PRIMARY KEY (player_id, topic), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "topics" VALUES('3d1813c01475470890ab74b075a9f05d','hard-11-6',1,8.31455666596425180606e+03,1,1798208461,'6S 5D','double');
INSERT INTO "topics" VALUES('3d1813c01475470890ab74b075a9f05d','insurance',1,3.96039603960396391357e+01,0,1798207861,'10S 9D',NULL);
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
COMMIT;
