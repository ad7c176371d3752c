SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.attempts (
    player_id uuid NOT NULL,
    challenge_id text NOT NULL,
    state json NOT NULL,
    cost bigint,
    missed integer
);
CREATE TABLE public.challenges (
    id text NOT NULL,
    rules text NOT NULL,
    deals json NOT NULL,
    created_at bigint NOT NULL,
    expires_at bigint
);
CREATE TABLE public.counters (
    id text NOT NULL,
    used integer NOT NULL,
    resets_at bigint NOT NULL
);
CREATE TABLE public.courses (
    player_id uuid NOT NULL,
    state json NOT NULL
);
CREATE TABLE public.games (
    id uuid NOT NULL,
    player_id uuid NOT NULL,
    number integer NOT NULL,
    is_open boolean NOT NULL,
    round json NOT NULL,
    created_at bigint NOT NULL,
    finished_at bigint
);
CREATE TABLE public.logins (
    id text NOT NULL,
    player_id uuid,
    data json NOT NULL,
    expires_at bigint NOT NULL,
    has_ended boolean DEFAULT false NOT NULL
);
CREATE TABLE public.mistakes (
    player_id uuid NOT NULL,
    round integer NOT NULL,
    turn integer NOT NULL,
    topic text NOT NULL,
    cost double precision NOT NULL,
    rules text NOT NULL,
    decision json NOT NULL
);
CREATE TABLE public.players (
    id uuid NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    folded_name text NOT NULL COLLATE pg_catalog."C",
    credential text,
    wins integer NOT NULL,
    losses integer NOT NULL,
    pushes integer NOT NULL,
    score integer NOT NULL,
    has_played boolean NOT NULL,
    step integer NOT NULL,
    study json,
    accuracy double precision,
    seat json,
    round json,
    created_at bigint NOT NULL,
    likeness text COLLATE pg_catalog."C",
    twin integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.quizzes (
    player_id uuid NOT NULL,
    state json NOT NULL
);
CREATE TABLE public.rehearsals (
    player_id uuid NOT NULL,
    state json NOT NULL
);
CREATE TABLE public.rounds (
    player_id uuid NOT NULL,
    number integer NOT NULL,
    commitment text NOT NULL,
    record json NOT NULL,
    net bigint NOT NULL,
    chips bigint NOT NULL,
    decisions json NOT NULL,
    totals json NOT NULL,
    finished_at bigint NOT NULL,
    was_refilled boolean DEFAULT false NOT NULL,
    counted json
);
CREATE TABLE public.settings (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.shoes (
    player_id uuid NOT NULL,
    step integer NOT NULL,
    decks integer NOT NULL,
    secret text NOT NULL,
    entropy text NOT NULL,
    cards text NOT NULL,
    reshuffled integer,
    retired_at bigint NOT NULL,
    last_round integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.topics (
    player_id uuid NOT NULL,
    topic text NOT NULL,
    mistakes integer NOT NULL,
    cost double precision NOT NULL,
    box integer NOT NULL,
    due_at bigint NOT NULL,
    cards text NOT NULL,
    move text,
    rules text
);
INSERT INTO public.alembic_version VALUES ('0007');
INSERT INTO public.attempts VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', '9604c108d59f1ccef219f5f8d49e964d', '{"step":22,"saved_at":1798381115,"nickname":"","moves":[["stand"],["stand"],["stand"],["stand"],["stand"],["stand"],["stand"],["stand"],["stand"],["stand"]],"score":{"costs":[6979.17626509561,0.0,1457.1740441281083,1257.5768791919195,1071.3091105453088,7844.188683890452,567.5536002533365,0.0,294.2143505489214,3882.314321807234],"net":0},"is_cleared":true}', 23354, 893);
INSERT INTO public.attempts VALUES ('243fe91f-98f3-4738-89df-dbc3df8a207a', '9604c108d59f1ccef219f5f8d49e964d', '{"step":10,"saved_at":1798381115,"nickname":"Bo","moves":[["stand"],["stand"],["stand"],["stand"],[]],"score":null,"is_cleared":false}', NULL, NULL);
INSERT INTO public.attempts VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', '2026-12-27', '{"step":22,"saved_at":1798381114,"nickname":"","moves":[["stand"],["stand"],["stand"],["stand"],["stand"],["stand"],["stand"],["stand"],["stand"],["stand"]],"score":{"costs":[2733.091359134596,3111.3905585563507,0.0,2353.354184852826,2525.593418425729,0.0,737.2439970259093,3333.4963219302203,696.9132447465953,728.2585852025702],"net":-20000},"is_cleared":true}', 16219, 987);
INSERT INTO public.attempts VALUES ('243fe91f-98f3-4738-89df-dbc3df8a207a', '2026-12-27', '{"step":6,"saved_at":1798381115,"nickname":"","moves":[["stand"],["stand"],[]],"score":null,"is_cleared":false}', NULL, NULL);
INSERT INTO public.challenges VALUES ('2026-12-27', '6D S17 DAS ES10 OBO CSM', '["AC 9D 6S 6H 9D JH 8C 7S QD 2C 7S 8H 5H 2D 3S AD 3C AS QD KS 9S QH 5S 3D JC","3D 5C 3H 10C 3C 3C 9H 7H 7D 6S QH 4D 3C 10C AS QD 9D 5H AS KD 9C 9D 10H KC","4H 5D 10C 2S QS 7H 3D 8S 8D KD 8S KS 3C 2S JH 5C 4D JD JD QC 2H 4C 9S QH","6H 8C 6S JH 4S 4D KD 8S 7S QS 8H 6D 8S 9H 5D KC 9S 2C 8D 8S 4S 8H","3C 4D 3D 9S 6S AC 8D 9D 6H 2H 7H 6D AS 10S 10D 4D 8C 2D QD 3S 6C 2S AS KD 8S QH 3D 8C","5H 6H 8H QD 10C AD JD 2C 10C QC JD 9S JS 2D 9S JS 4H 8S 9C JD AH AD","9H 2H 9H AS JC 10H 3S KD 9D 5C 9D QH 2C KS 7C 10S 2C 4H AS KH KH 2S 7C 3D","AD 6D 3H 6S 3C 7D AC 6C KC 5S 7C 2H 7S 8H QS 9D AH 7D QS AD QD KS 2S JS KS AH 6S","KC 9D 5C QH 10D 2D 6C 2D 6D 6D 6H 6D 10H JH KS QD JD AC 4D 4D 3H QS 7S","8S KS 8D 2S 4S 3H 6C 9H 5D 9D JH JD 3D 3C 3H QS 10S 7C QC 9D 7D 2C 10S"]', 1798381114, NULL);
INSERT INTO public.challenges VALUES ('9604c108d59f1ccef219f5f8d49e964d', '1D H17 NDAS', '["8C 2C 2S 4D 2D KC 5C 9C AS JC 9D QD 2H 10S 8S 3S 9H QS 5S 4C 6S 5D AC JS 3C 9S","6S 6H 8C 3C JD 5D KC JC 5C 4H 8H 9D 2C 10D QS AS 6C 9C 4D 3H KD 2H 8S 3S 7S","8C KS 4S QC 5H JD QD 6C 9D JS KD 5S 8S 2H 7H 7C 3D 4C 10H 7S 6D 9C","9C 8C 9S 8H JC 4H JD 5D KS 6C 10S 9D 2S 7S QD JH 9H 5H 5S KD","6D 7H KH 3C JH 2H AS 2D 9C KD AH 8S 3D 8C 10C 8D 5C 5H 7C 4C 4D 4S 3S 7D 9D JC","6C 9C 5H 7D KC 4H QD 8H 5S 10H JC KH JD KS 9H 5C QS 9S 7S 10S","9D 3H 9S AD 6C 6H AH KC QD 5C KD JS AS KH 7S JH AC 7D 5D 3S JD 10D 7C 3D 3C","5H 3D 8S 4C 6S 10D AD 6H 9H QC 8C KD 6C 9C QS KH 4H 9D 5D 4D 7S 2S AH 5C 8H","6C KD 9H 4C 8C 4S JH 2S 3S JS KS JD QC 8H 3D KH QS JC 10H AS 10S","7H 2D 2H JS AD KS 9C 8H AS 3S 10H AC 8D 6S JD QC 9H 8S 2C 5C 7S 3H AH 10S QD KH"]', 1798381115, 1806157115);
INSERT INTO public.counters VALUES ('fe00dd42b98163d7f8dcb807af951890a3740a1c7573ba2a1e7420866c34f0f2', 1, 1798381713);
INSERT INTO public.counters VALUES ('b34e21dfa0c8a05b29e25067ae249e3bc5fa7fd7b41597687cc7ece01b38ff0a', 2, 1798381713);
INSERT INTO public.counters VALUES ('99a35344ff5159f18e57ee5f479401987ed24ad9833a0dcdd787a3d56351a6e4', 1, 1798384715);
INSERT INTO public.counters VALUES ('c3474bc8e7dcba01680cab52d3f82ec86762294591ac7b50d435852ec31e700d', 1, 1798384715);
INSERT INTO public.counters VALUES ('4d068dde509fd3546bf4a0d6565799e8d11383d6a0afb167135ec2962001fab5', 3, 1798381713);
INSERT INTO public.courses VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', '{"step":6,"saved_at":1798381114,"finished":[],"lesson":{"slug":"goal","rules":"2D H17 DAS","deals":[{"rules":"2D H17 DAS","cards":"KS 7H QD 10C 9H AH 5C 8H JC 9C AC 5D AD JS QC 7D 5S 6D 6H 8C 8S 5C 6C"},{"rules":"2D H17 DAS","cards":"5D 6S 3C JH KD 9C QC 5C 10H 9D 3H 9S JS 2S QH 6S AH JC AD 3D KH JD KS"},{"rules":"2D H17 DAS","cards":"AH 8D 3S KC 5C AS 6C AS 6D 10C AC 5S 3D JS JS 10H 8H JH 9C 2D 4C 2C 8S 7H KS 9D"},{"rules":"2D H17 DAS","cards":"AS 9D JH 7C KC 8H 8S 10D 7S JS KH 5S 6S AC 5D 2D 6C 7S 5C 7H QS 3D 5D 4C"}],"at":0,"moves":["stand"],"wrong":null},"exam":{"rules":"2D H17 DAS","questions":[{"topic":"hard-14-3","cards":"8H 6C","upcard":"3S","answer":"stand","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-14-A","cards":"8H 6H","upcard":"AC","answer":"hit","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-13-7","cards":"7S 6H","upcard":"7H","answer":"hit","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-10-10","cards":"JH KC","upcard":"10D","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-13-3","cards":"10S 3H","upcard":"3D","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-14-6","cards":"8H 6S","upcard":"6D","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-13-6","cards":"8S 5D","upcard":"6S","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-10-8","cards":"8C 2H","upcard":"8D","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-18-6","cards":"AH 7S","upcard":"6H","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-13-5","cards":"7H 6D","upcard":"5C","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-12-A","cards":"7C 5H","upcard":"AS","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-9-5","cards":"6C 3D","upcard":"5H","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-10-4","cards":"6H 4D","upcard":"4S","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-14-4","cards":"8C 6H","upcard":"4S","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-11-8","cards":"6H 5H","upcard":"8S","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-11-9","cards":"6D 5D","upcard":"9C","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-5-2","cards":"3D 2C","upcard":"2S","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-A-6","cards":"AC AD","upcard":"6S","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-A-3","cards":"AH AD","upcard":"3H","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-9-3","cards":"6C 3S","upcard":"3H","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-17-3","cards":"AH 6S","upcard":"3S","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-13-8","cards":"9D 4C","upcard":"8H","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-18-8","cards":"AS 7H","upcard":"8D","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-17-8","cards":"AD 6S","upcard":"8D","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-13-6","cards":"AH 2C","upcard":"6C","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-16-6","cards":"AD 5H","upcard":"6D","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-9-8","cards":"9C 9D","upcard":"8D","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-17-2","cards":"9S 8H","upcard":"2D","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-19-6","cards":"AH 8D","upcard":"6C","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-7-3","cards":"7H 7D","upcard":"3D","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-6-7","cards":"6H 6D","upcard":"7S","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-19-2","cards":"AC 8S","upcard":"2D","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-12-4","cards":"9S 3C","upcard":"4C","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-11-4","cards":"6D 5S","upcard":"4C","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-18-3","cards":"AS 7C","upcard":"3H","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-16-6","cards":"9C 7S","upcard":"6S","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"insurance","cards":"10C 9D","upcard":"AC","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-12-7","cards":"7D 5C","upcard":"7S","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"pairs-4-5","cards":"4H 4S","upcard":"5H","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"hard-11-6","cards":"8H 3C","upcard":"6C","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""}]}}');
INSERT INTO public.games VALUES ('71e46bd7-97b5-44e3-a045-be5644740f17', '905ce1c6-a60b-433b-95a2-5199375cdcf4', 1, true, '{"version":2,"rules":"6D S17 DAS LS","budget":null,"cards":"10S 9H 10D 8C","moves":[],"boxes":[{"bet":500,"hands":[{"cards":"10S 10D","stake":500}]}],"dealer":{"cards":"9H 8C"},"phase":"play","turn":[0,0],"latest":[[0,0],[-1,0],[0,0],[-1,0]],"upcoming":"6S JH 8S 8C 4H 2H 2D 3D 9S 6C 4C 3S QD 3C 4D 6H KH JD 5S 4C KH"}', 1798381115, NULL);
INSERT INTO public.logins VALUES ('c7d0b9564cb84a45a5b3a2c9103472484c3b1d6464f9eaad4f9559d2655963a3', 'b1905d37-979f-4379-858e-685a8a3d380f', '{"csrf_token":"3bd72a2ed8d77fee095c35122252ca76e97e4dad483134d314ae5fe6de430f9a","receipt":{"form":"b69c81c8ee52ce44a62da075c5f2d8a4087bf5b1286c85c89efb7522c241367e","at":1798381113,"answer":["/fair","The shoe is retired, and its secret is below."]}}', 1832941113, false);
INSERT INTO public.logins VALUES ('866e61f37cac425b559a7ec3506b0ee8384c8821fdc7fafd74184458787835d4', '243fe91f-98f3-4738-89df-dbc3df8a207a', '{"csrf_token":"10f05af753a5dcc0fa590bc03f0e80bac980d33691f8a3fdd8033a16f1209962"}', 1832941115, false);
INSERT INTO public.mistakes VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', 1, 0, 'hard-11-6', 833.4907090136245, '6D S17 DAS LS', '{"cards":"6S 5D","upcard":"6H","unseen":[24,24,24,24,23,22,24,24,24,96],"legal":["hit","stand","double","surrender"],"hands":1,"is_approximate":false,"move":"stand","chart":"double","cost":833.4907090136245,"was_advised":false,"place":[0,0],"with_more_chips":null,"was_even_money":false,"rule":"Double 11 against 2–10.","bet":1000,"call":null}');
INSERT INTO public.players VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', 'site', 'Ada', 'ada', 'scrypt:32768:8:1$y53y1GhgY65J0kQI$2ac0c99452c50d0ddddbf677002e5e5cbe4cde6793f5588f360b5247460b4378b7d83041666549ff2d62d88df45c13781c690862bbc10162c03ef38b01795a5a', 2, 0, 0, 2, true, 8, '{"coach":"always","counts_cards":false,"seating":{"boxes":2,"neighbours":1},"has_sound":true,"pace":"steady","decisions":[{"cards":"8S 8D","upcard":"6H","unseen":[8,8,8,8,8,7,8,6,6,30],"legal":["hit","stand","double","split"],"hands":1,"is_approximate":false,"move":"split","chart":"split","cost":0.0,"was_advised":false,"place":[1,0],"with_more_chips":null,"was_even_money":false,"rule":"","bet":500,"call":{"true_count":-1,"right":"split","says":"","side":"","is_miss":false,"cost":0.0,"gain":0.0}}],"advised_at":null,"totals":{"net":4000,"expected":-6.6283816390000005,"cost":833.4907090136245,"decisions":1,"mistakes":1,"unaided":1,"unaided_mistakes":1,"exposure":5000000.0,"gauged":2,"counted":null},"sitting":{"rounds":0,"net":0,"last_round_at":1798381113},"drill":{"rules":"2D H17 DAS","kind":"soft","step":3,"questions":[{"topic":"soft-17-8","cards":"AD 6H","upcard":"8S","answer":"hit","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-17-6","cards":"AD 6H","upcard":"6D","answer":"double","is_right":true,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""},{"topic":"soft-18-10","cards":"AD 7S","upcard":"KS","answer":null,"is_right":false,"rules":null,"hands":1,"legal":[],"true_count":null,"side":""}],"is_over":false,"focus":[],"plays":0,"saved_at":1798381113},"counting":{"is_on":true,"plays":5,"unit":500,"ramp":[1.0,2.0,4.0],"has_casino_conditions":false,"lifted_in":""},"bet":{"running":0,"true_count":0,"bet":500,"right":500,"is_miss":false,"gain":0.0,"was_asked":false,"guess":null,"is_in_casino":false},"guess":null}', NULL, '{"version":2,"rules":"2D H17 DAS","secret":"e5e5add5bd4b8cfaefd94051f270412345eb71c9911e9ad936d1241703ee929f","entropy":"","order":[48,98,60,31,22,20,73,61,41,35,1,47,89,81,86,62,69,97,15,43,95,57,11,96,27,82,36,101,25,55,75,68,52,23,50,94,3,88,54,100,39,59,5,13,51,0,63,7,85,32,2,84,70,33,19,37,65,44,38,56,42,4,34,58,91,53,49,90,16,14,99,72,103,66,87,77,8,17,12,9,83,74,102,18,45,79,92,71,26,29,93,6,10,80,30,67,40,24,21,78,46,76,28,64],"dealt":0,"chips":102500,"refills":0,"last_bet":500,"was_refilled":false}', '{"version":2,"rules":"2D H17 DAS","budget":104000,"cards":"10S 8S 9C 6H 10D 8D 9D 10C 3S","moves":["split"],"boxes":[{"bet":500,"hands":[{"cards":"10S 10D","stake":500}],"owner":"neighbour"},{"bet":500,"hands":[{"cards":"8S 3S","stake":500,"split":true},{"cards":"8D","stake":500,"split":true}]},{"bet":500,"hands":[{"cards":"9C 9D","stake":500}]}],"dealer":{"cards":"6H 10C"},"phase":"play","turn":[1,0],"latest":[[1,0]],"upcoming":"10H 2C 9S QH 4H 9H JC 5D 7S 3D 5S 5S 6C QC 6S 2H 5H JH JS KD 4C JD 4D AC JD QS 4S 4C JH 3C 10S AS 8C 6C AD KS AC QC 8C 8H 7H 3C 7H 6D 8H 7D QH AD 6S KH 5C"}', 1798381113, 'ada', 0);
INSERT INTO public.players VALUES ('243fe91f-98f3-4738-89df-dbc3df8a207a', 'site', 'Breezy Gecko 59', 'breezy gecko 59', NULL, 0, 0, 0, 0, false, 2, '{"coach":"always","counts_cards":false,"seating":{"boxes":1,"neighbours":0},"has_sound":true,"pace":"steady","decisions":[],"advised_at":null,"totals":{"net":0,"expected":0.0,"cost":0.0,"decisions":0,"mistakes":0,"unaided":0,"unaided_mistakes":0,"exposure":0.0,"gauged":0,"counted":null},"sitting":{"rounds":0,"net":0,"last_round_at":1798381115},"drill":null,"counting":{"is_on":false,"plays":20,"unit":500,"ramp":[1.0,2.0,4.0,6.0,8.0,10.0],"has_casino_conditions":false,"lifted_in":""},"bet":null,"guess":null}', NULL, '{"version":2,"rules":"classroom-aces","secret":"748f2afee10e17a502c80dfff05031cd6803cb2fcb27591f685c17614949d26e","entropy":"","order":[39,34,17,7,9,27,45,10,48,5,51,11,20,49,38,50,24,0,47,35,33,4,28,30,8,16,2,22,40,32,14,3,42,41,21,37,6,12,36,31,46,44,19,26,23,43,25,18,29,13,15,1],"dealt":0,"chips":100000,"refills":0,"last_bet":1000,"was_refilled":false}', '{"version":2,"rules":"classroom-aces","budget":100000,"cards":"AS 9H 5D 8C","moves":[],"boxes":[{"bet":0,"hands":[{"cards":"AS 5D"}]}],"dealer":{"cards":"9H 8C"},"phase":"ace","turn":[0,0],"latest":[[0,0],[-1,0],[0,0],[-1,0]],"upcoming":"10C 2H 7S JC 10S"}', 1798381115, 'breezy gecko 59', 0);
INSERT INTO public.players VALUES ('905ce1c6-a60b-433b-95a2-5199375cdcf4', 'api', 'Robot', 'robot', '017ec742aaa7900034cc18c85229392457ccfb12a36622658a852064114e136b', 0, 0, 0, 0, false, 1, NULL, NULL, NULL, NULL, 1798381115, 'robot', 0);
INSERT INTO public.quizzes VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', '{"step":2,"saved_at":1798381114,"quiz":{"kind":"tray","decks":2,"exercises":[{"answers":[1.25],"cards":"","dealt":38,"running":0,"decks_left":0.0},{"answers":[1.0],"cards":"","dealt":53,"running":0,"decks_left":0.0},{"answers":[1.75],"cards":"","dealt":12,"running":0,"decks_left":0.0},{"answers":[0.5],"cards":"","dealt":79,"running":0,"decks_left":0.0},{"answers":[1.5],"cards":"","dealt":25,"running":0,"decks_left":0.0},{"answers":[0.75],"cards":"","dealt":66,"running":0,"decks_left":0.0},{"answers":[1.5],"cards":"","dealt":26,"running":0,"decks_left":0.0},{"answers":[0.5],"cards":"","dealt":77,"running":0,"decks_left":0.0},{"answers":[1.25],"cards":"","dealt":40,"running":0,"decks_left":0.0},{"answers":[1.0],"cards":"","dealt":53,"running":0,"decks_left":0.0}],"started_at":1798381114.2343283,"given":[1.0],"is_paused":true,"score":null,"is_best":false},"bests":{},"passed":[]}');
INSERT INTO public.rehearsals VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', '{"step":2,"saved_at":1798381114,"latest":{"bankroll":50000,"bet":1500,"rounds":320,"neighbours":3,"crowd":3,"seat":{"version":2,"rules":"2D H17 DAS","secret":"f278240e4ebe77feda179dba3371715173b3ec107499eaa72f7077a27a604ffd","entropy":"","order":[100,35,74,47,32,9,21,8,33,48,20,17,66,3,68,37,7,62,101,97,43,89,51,44,69,90,95,1,10,77,67,58,40,34,29,83,24,12,5,11,4,98,80,54,30,86,70,92,2,31,49,103,94,6,45,23,91,15,57,73,0,61,59,25,38,27,42,65,85,39,52,19,18,99,75,14,26,13,53,96,63,22,41,102,79,64,78,82,76,60,56,84,81,50,71,87,72,88,28,93,36,46,16,55],"dealt":0,"chips":100000,"refills":0,"last_bet":1000,"was_refilled":false},"round":{"version":2,"rules":"2D H17 DAS","budget":null,"cards":"10S 10H 10D 9S 7H 10C 9D 9C 8H 10S","moves":[],"boxes":[{"bet":1500,"hands":[{"cards":"10S 10C","stake":1500}],"owner":"neighbour"},{"bet":1500,"hands":[{"cards":"10H 9D","stake":1500}],"owner":"neighbour"},{"bet":1500,"hands":[{"cards":"10D 9C","stake":1500}],"owner":"neighbour"},{"bet":1500,"hands":[{"cards":"9S 8H","stake":1500}]}],"dealer":{"cards":"7H 10S"},"phase":"play","turn":[3,0],"latest":[[0,0],[1,0],[2,0],[3,0],[-1,0],[0,0],[1,0],[2,0],[3,0],[-1,0]],"upcoming":"8D 5D 2D 4C 4D QH 8C JC JS 7S 5S QH KS 6S 5D KH 5S 2C JC KD 3D 7C 2S 9H 4H 6H QD KC 6C QC 5C 8S 3H 3C 5H 9H 6D 2S 3C 6H JS KS 4S 7C 7S JD AS 3D 6C 9D AC 10C 8C KD KH 2H 4S AD 8H AS AC 7D 6D 9S JD 2D AH AD 2C 6S QC"},"played":0,"net":0,"path":[],"decisions":0,"habits":{},"has_left":false,"planned_mistakes":0.0}}');
INSERT INTO public.rounds VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', 1, '9714c5eeadd162073d43843755ff3668eac4bc9f049914121bc79709d0b90eda', '{"version":2,"rules":"6D S17 DAS LS","budget":100000,"cards":"6S 6H 5D 10C 10S","moves":["stand"],"boxes":[{"bet":1000,"hands":[{"cards":"6S 5D","stake":1000,"outcome":"win","paid":2000}]}],"dealer":{"cards":"6H 10C 10S"},"phase":"over","turn":[0,0],"latest":[[-1,0]],"upcoming":""}', 1000, 101000, '[{"cards":"6S 5D","upcard":"6H","unseen":[24,24,24,24,23,22,24,24,24,96],"legal":["hit","stand","double","surrender"],"hands":1,"is_approximate":false,"move":"stand","chart":"double","cost":833.4907090136245,"was_advised":false,"place":[0,0],"with_more_chips":null,"was_even_money":false,"rule":"Double 11 against 2–10.","bet":1000,"call":null}]', '{"net":1000,"expected":-3.332155595,"cost":833.4907090136245,"decisions":1,"mistakes":1,"unaided":1,"unaided_mistakes":1,"exposure":1000000.0,"gauged":1,"counted":null}', 1798381113, false, NULL);
INSERT INTO public.rounds VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', 2, '54c7dbc0f2d4bdb3154245a8236017c7f750421128aef14f3527daab9ceda195', '{"version":2,"rules":"6D S17 DAS ES10 OBO CSM","budget":101000,"cards":"10S AS 9H 10D KD 8C","moves":[],"boxes":[{"bet":2000,"hands":[{"cards":"10S 10D","stake":2000,"outcome":"win","paid":4000}],"owner":"neighbour"},{"bet":2000,"hands":[{"cards":"AS KD","stake":2000,"outcome":"natural","paid":5000}]}],"dealer":{"cards":"9H 8C"},"phase":"over","turn":[1,0],"latest":[[0,0],[1,0],[-1,0],[0,0],[1,0],[-1,0]],"upcoming":""}', 3000, 104000, '[]', '{"net":4000,"expected":-6.6283816390000005,"cost":833.4907090136245,"decisions":1,"mistakes":1,"unaided":1,"unaided_mistakes":1,"exposure":5000000.0,"gauged":2,"counted":null}', 1798381113, false, NULL);
INSERT INTO public.settings VALUES ('secret_key', '68518f50bacc95aeca42674d5a7746cd0c1fdd3fecf4b30ad1535263dfa5e243');
INSERT INTO public.settings VALUES ('cookie_key', 'a5102cc8e6ecab370a54baaf24786ada14ed3c76104b096f3d68268262f43f08');
INSERT INTO public.shoes VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', 3, 6, 'a9d45deb89545654192f232c7e246e13379353df8f15a8b9a0b3d0adacddf17e', 'Zoë ♠', '6S 6H 5D 10C 10S', NULL, 1798381113, 1);
INSERT INTO public.shoes VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', 5, 6, '6bab5bdb67b0c13dd23ad1937c4ddeea4411af3f91eb92103d6624fc92d40d34', '', '10S AS 9H 10D KD 8C', NULL, 1798381113, 2);
INSERT INTO public.topics VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', 'hard-11-6', 1, 833.4907090136245, 0, 1798381113, '6S 5D', NULL, NULL);
INSERT INTO public.topics VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', 'soft-17-8', 0, 0, 1, 1798381713, '', 'hit', NULL);
INSERT INTO public.topics VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', 'soft-17-6', 0, 0, 1, 1798381713, '', 'double', NULL);
INSERT INTO public.topics VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', 'pairs-10-7', 0, 0, 1, 1798381714, '', 'stand', NULL);
INSERT INTO public.topics VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', 'soft-17-9', 0, 0, 0, 1798381114, 'AC 6S', NULL, '6D S17 DAS ES10 OBO CSM');
INSERT INTO public.topics VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', 'pairs-3-5', 0, 0, 0, 1798381114, '3D 3H', NULL, '6D S17 DAS ES10 OBO CSM');
INSERT INTO public.topics VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', 'pairs-6-8', 0, 0, 0, 1798381114, '6H 6S', NULL, '6D S17 DAS ES10 OBO CSM');
INSERT INTO public.topics VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', 'pairs-3-4', 0, 0, 0, 1798381114, '3C 3D', NULL, '6D S17 DAS ES10 OBO CSM');
INSERT INTO public.topics VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', 'pairs-9-2', 0, 0, 0, 1798381114, '9H 9H', NULL, '6D S17 DAS ES10 OBO CSM');
INSERT INTO public.topics VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', 'soft-14-6', 0, 0, 0, 1798381114, 'AD 3H', NULL, '6D S17 DAS ES10 OBO CSM');
INSERT INTO public.topics VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', 'hard-15-9', 0, 0, 0, 1798381114, 'KC 5C', NULL, '6D S17 DAS ES10 OBO CSM');
INSERT INTO public.topics VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', 'pairs-8-10', 0, 0, 0, 1798381114, '8S 8D', NULL, '6D S17 DAS ES10 OBO CSM');
INSERT INTO public.topics VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', 'hard-10-2', 0, 0, 0, 1798381115, '8C 2S', NULL, '1D H17 NDAS');
INSERT INTO public.topics VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', 'hard-12-10', 0, 0, 0, 1798381115, '8C 4S', NULL, '1D H17 NDAS');
INSERT INTO public.topics VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', 'pairs-9-8', 0, 0, 0, 1798381115, '9C 9S', NULL, '1D H17 NDAS');
INSERT INTO public.topics VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', 'hard-16-7', 0, 0, 0, 1798381115, '6D KH', NULL, '1D H17 NDAS');
INSERT INTO public.topics VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', 'hard-11-9', 0, 0, 0, 1798381115, '6C 5H', NULL, '1D H17 NDAS');
INSERT INTO public.topics VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', 'pairs-9-3', 0, 0, 0, 1798381115, '9D 9S', NULL, '1D H17 NDAS');
INSERT INTO public.topics VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', 'hard-15-10', 0, 0, 0, 1798381115, '6C 9H', NULL, '1D H17 NDAS');
INSERT INTO public.topics VALUES ('b1905d37-979f-4379-858e-685a8a3d380f', 'hard-9-2', 0, 0, 0, 1798381115, '7H 2H', NULL, '1D H17 NDAS');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (player_id, challenge_id);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.counters
    ADD CONSTRAINT counters_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.courses
    ADD CONSTRAINT courses_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.logins
    ADD CONSTRAINT logins_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.mistakes
    ADD CONSTRAINT mistakes_pkey PRIMARY KEY (player_id, round, turn);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.quizzes
    ADD CONSTRAINT quizzes_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.rehearsals
    ADD CONSTRAINT rehearsals_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (player_id, number);
ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.shoes
    ADD CONSTRAINT shoes_pkey PRIMARY KEY (player_id, step);
ALTER TABLE ONLY public.topics
    ADD CONSTRAINT topics_pkey PRIMARY KEY (player_id, topic);
CREATE INDEX attempts_by_challenge ON public.attempts USING btree (challenge_id, missed, cost);
CREATE INDEX games_by_player ON public.games USING btree (player_id, is_open, number);
CREATE INDEX ix_challenges_expires_at ON public.challenges USING btree (expires_at);
CREATE INDEX ix_counters_resets_at ON public.counters USING btree (resets_at);
CREATE INDEX ix_games_finished_at ON public.games USING btree (finished_at);
CREATE INDEX ix_logins_expires_at ON public.logins USING btree (expires_at);
CREATE INDEX ix_logins_player_id ON public.logins USING btree (player_id);
CREATE INDEX mistakes_by_cost ON public.mistakes USING btree (player_id, cost);
CREATE INDEX players_by_accuracy ON public.players USING btree (accuracy DESC, folded_name);
CREATE UNIQUE INDEX players_by_likeness ON public.players USING btree (kind, likeness, twin);
CREATE UNIQUE INDEX players_by_name ON public.players USING btree (kind, folded_name);
CREATE INDEX players_by_rank ON public.players USING btree (score DESC, wins DESC, folded_name, kind);
CREATE INDEX players_on_leaderboard ON public.players USING btree (kind, has_played, score DESC, wins DESC, folded_name);
CREATE INDEX rounds_by_time ON public.rounds USING btree (player_id, finished_at, number);
CREATE INDEX shoes_by_round ON public.shoes USING btree (player_id, last_round, step);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_challenge_id_fkey FOREIGN KEY (challenge_id) REFERENCES public.challenges(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.courses
    ADD CONSTRAINT courses_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.logins
    ADD CONSTRAINT logins_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.mistakes
    ADD CONSTRAINT mistakes_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.quizzes
    ADD CONSTRAINT quizzes_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rehearsals
    ADD CONSTRAINT rehearsals_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.shoes
    ADD CONSTRAINT shoes_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.topics
    ADD CONSTRAINT topics_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
