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
CREATE TABLE public.activities (
    player_id uuid NOT NULL,
    kind text NOT NULL,
    key text NOT NULL,
    step integer NOT NULL,
    saved_at bigint NOT NULL,
    version integer NOT NULL,
    state json NOT NULL
);
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.attempts (
    player_id uuid NOT NULL,
    challenge_id text NOT NULL,
    cost bigint,
    missed integer,
    began_at bigint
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
CREATE TABLE public.games (
    id uuid NOT NULL,
    player_id uuid NOT NULL,
    number integer NOT NULL,
    is_open boolean NOT NULL,
    round json NOT NULL,
    created_at bigint NOT NULL,
    finished_at bigint
);
CREATE TABLE public.live_members (
    player_id uuid NOT NULL,
    table_id text NOT NULL
);
CREATE TABLE public.live_passes (
    id uuid NOT NULL,
    table_id text NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.live_shoes (
    table_id text NOT NULL,
    commitment text NOT NULL,
    version integer NOT NULL,
    decks integer NOT NULL,
    secret text NOT NULL,
    entropy text NOT NULL,
    cards text NOT NULL,
    reshuffled integer,
    retired_at bigint NOT NULL,
    lacks text DEFAULT ''::text NOT NULL
);
CREATE TABLE public.live_tables (
    id text NOT NULL,
    version integer NOT NULL,
    due_at double precision,
    changed_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    state json NOT NULL,
    game json NOT NULL,
    round json
);
CREATE TABLE public.logins (
    id text NOT NULL,
    player_id uuid,
    data json NOT NULL,
    expires_at bigint NOT NULL,
    has_ended boolean DEFAULT false NOT NULL
);
CREATE TABLE public.match_records (
    player_id uuid NOT NULL,
    step integer NOT NULL,
    played integer NOT NULL,
    won integer NOT NULL
);
CREATE TABLE public.mistakes (
    player_id uuid NOT NULL,
    round integer NOT NULL,
    turn integer NOT NULL,
    topic text NOT NULL,
    cost double precision NOT NULL,
    grade json NOT NULL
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
    accuracy double precision,
    game json,
    round json,
    created_at bigint NOT NULL,
    likeness text COLLATE pg_catalog."C",
    lookalike_number integer DEFAULT 0 NOT NULL,
    recovery text,
    settings json,
    purse json,
    totals json,
    sitting json,
    notes json,
    bests json
);
CREATE TABLE public.rounds (
    player_id uuid NOT NULL,
    number integer NOT NULL,
    commitment text NOT NULL,
    record json NOT NULL,
    net bigint NOT NULL,
    chips bigint NOT NULL,
    grades json NOT NULL,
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
    last_round integer DEFAULT 0 NOT NULL,
    lacks text DEFAULT ''::text NOT NULL
);
CREATE TABLE public.topics (
    player_id uuid NOT NULL,
    topic text NOT NULL,
    mistakes integer NOT NULL,
    cost double precision NOT NULL,
    level integer NOT NULL,
    due_at bigint NOT NULL,
    move text,
    missed json
);
CREATE TABLE public.watched_rounds (
    player_id uuid NOT NULL,
    number integer NOT NULL,
    last_round integer NOT NULL,
    commitment text NOT NULL,
    record json NOT NULL,
    counted json
);
INSERT INTO public.activities VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 'drill', 'chart', 3, 1798772110, 1, '{"rules":"2D H17 DAS","run":{"length":20,"waiting":[{"rules":"2D H17 DAS","cards":"AC 7D","upcard":"QD","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""}],"answers":[{"question":{"rules":"2D H17 DAS","cards":"AC 6C","upcard":"8H","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},"move":"hit","chart":"hit","bet":1000,"cost":0.0,"maxim":"soft/soft/12.13.14.15.16.17/stand/","call":null,"place":[0,0],"with_more_chips":null,"was_advised":false},{"question":{"rules":"2D H17 DAS","cards":"AS 6H","upcard":"6S","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},"move":"double","chart":"double","bet":1000,"cost":0.0,"maxim":"double/soft/17/double/3456","call":null,"place":[0,0],"with_more_chips":null,"was_advised":false}],"is_paused":false},"choice":"soft","plays":null,"focus":[],"maxims":[],"mistake":null}');
INSERT INTO public.activities VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 'lesson', 'goal', 2, 1798772110, 1, '{"is_finished":false,"rules":"2D H17 DAS","deals":[{"rules":"2D H17 DAS","cards":"KS 7H QD 10C JD 3H KD 7C 6S 6D 4D 10S 8C 9C 10D 5C 7S 6H JC 6C QH","opening":[]},{"rules":"2D H17 DAS","cards":"5D 6S 3C JH KD 9C 2S 8S 7H 8D 4D 3S 7C 4D 6H JD 10C 8C AH AC 6D JH 9H 9S","opening":[]},{"rules":"2D H17 DAS","cards":"AH 8D 3S KC 5C 8H 9D JH 2C 2D 6C 4S KD KS JC 9C 5H QH 7C 6H 4H 10H JS","opening":[]},{"rules":"2D H17 DAS","cards":"AS 9D JH 7C 6C 9H 7D AD AD 5D QC 5D 8S 2D KD 9C 3S KH 2D 9D 9S KC 10D JS","opening":[]}],"at":0,"moves":["stand"],"wrong":null}');
INSERT INTO public.activities VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 'quiz', 'tray', 2, 1798772110, 1, '{"decks":2,"run":{"length":10,"waiting":[{"answers":[1.0],"cards":"","dealt":51,"running":0,"decks_left":0.0},{"answers":[1.25],"cards":"","dealt":38,"running":0,"decks_left":0.0},{"answers":[1.5],"cards":"","dealt":27,"running":0,"decks_left":0.0},{"answers":[0.75],"cards":"","dealt":66,"running":0,"decks_left":0.0},{"answers":[1.75],"cards":"","dealt":13,"running":0,"decks_left":0.0},{"answers":[1.25],"cards":"","dealt":38,"running":0,"decks_left":0.0},{"answers":[1.0],"cards":"","dealt":52,"running":0,"decks_left":0.0},{"answers":[0.5],"cards":"","dealt":77,"running":0,"decks_left":0.0},{"answers":[0.75],"cards":"","dealt":66,"running":0,"decks_left":0.0}],"answers":[{"exercise":{"answers":[0.5],"cards":"","dealt":77,"running":0,"decks_left":0.0},"given":1.0}],"is_paused":true},"started_at":1798772110.6052315,"score":null,"is_best":false}');
INSERT INTO public.activities VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 'exam', '', 4, 1798772110, 1, '{"rules":"2D H17 DAS","run":{"length":40,"waiting":[{"rules":"2D H17 DAS","cards":"KH 7S","upcard":"2H","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"QH 2H","upcard":"5C","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"7H 4H","upcard":"4D","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"AS 8C","upcard":"6H","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"6S 6H","upcard":"4D","legal":["hit","stand","double","split"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"3C 2C","upcard":"2D","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"8H 5D","upcard":"3C","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"6S 5C","upcard":"AH","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"6C 3H","upcard":"4C","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"AS AC","upcard":"7C","legal":["hit","stand","double","split"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"8C 4C","upcard":"AD","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"9H 7C","upcard":"6H","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"9C 3S","upcard":"8H","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"6C 4C","upcard":"6D","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"7D 6H","upcard":"6D","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"AD 7S","upcard":"8S","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"AC 7C","upcard":"4C","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"9D 7D","upcard":"8H","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"8S 4H","upcard":"KD","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"KD 10D","upcard":"8D","legal":["hit","stand","double","split"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"8C 8D","upcard":"5S","legal":["hit","stand","double","split"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"AD 6C","upcard":"7S","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"4H 4D","upcard":"6H","legal":["hit","stand","double","split"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"9D 7D","upcard":"JD","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"4H 4C","upcard":"4S","legal":["hit","stand","double","split"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"7D 7C","upcard":"5C","legal":["hit","stand","double","split"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"AD 2D","upcard":"6S","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"8D 3C","upcard":"7C","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"8H 8D","upcard":"QD","legal":["hit","stand","double","split"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"8D 3S","upcard":"3H","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"AC 8H","upcard":"2S","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"QS 4C","upcard":"7D","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"AD 6H","upcard":"3D","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"8S 2C","upcard":"10D","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"7D 3H","upcard":"8C","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"9D 9S","upcard":"8S","legal":["hit","stand","double","split"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},{"rules":"2D H17 DAS","cards":"KC 9S","upcard":"AH","legal":["insure","decline"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""}],"answers":[{"question":{"rules":"2D H17 DAS","cards":"AC 4C","upcard":"4D","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},"move":"double","chart":"double","bet":1000,"cost":0.0,"maxim":"double/soft/14.15.16/double/456","call":null,"place":[0,0],"with_more_chips":null,"was_advised":false},{"question":{"rules":"2D H17 DAS","cards":"7H 7D","upcard":"7C","legal":["hit","stand","double","split"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},"move":"split","chart":"split","bet":1000,"cost":0.0,"maxim":"pairs/pairs/7/split/2345678","call":null,"place":[0,0],"with_more_chips":null,"was_advised":false},{"question":{"rules":"2D H17 DAS","cards":"9D 5H","upcard":"6H","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},"move":"stand","chart":"stand","bet":1000,"cost":0.0,"maxim":"hard/hard/13.14.15.16/stand/23456","call":null,"place":[0,0],"with_more_chips":null,"was_advised":false}],"is_paused":false}}');
INSERT INTO public.activities VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 'rehearsal', '', 2, 1798772110, 1, '{"bankroll":50000,"bet":1500,"rounds":320,"neighbours":3,"crowd":3,"game_record":{"rules":"2D H17 DAS","secret":"fffc86ca802b659c1285dd00b6d6c1697a3364517d8daf26e5270ab37d0e50ef","entropy":"","order":[48,35,74,47,32,9,73,8,85,100,27,41,23,95,11,14,82,31,71,38,45,56,64,102,50,34,93,7,57,81,13,25,98,17,26,86,39,80,55,43,88,79,91,84,42,49,76,52,12,96,83,4,15,18,103,51,20,65,90,62,60,19,66,70,1,40,22,75,33,99,67,3,30,101,61,16,63,24,0,72,28,59,77,89,21,6,36,54,44,97,87,68,78,37,92,94,29,10,46,58,53,69,2,5],"dealt":0},"round_record":{"version":3,"rules":"2D H17 DAS","cards":"10S 10H 10D 9S 7H 10C 9D 9C 8H 10S","seats":[{"computer":true,"moves":["stand"]},{"computer":true,"moves":["stand"]},{"computer":true,"moves":["stand"]},{}],"boxes":[{"bet":1500,"hands":[{"cards":"10S 10C","stake":1500}]},{"bet":1500,"hands":[{"cards":"10H 9D","stake":1500}],"seat":1},{"bet":1500,"hands":[{"cards":"10D 9C","stake":1500}],"seat":2},{"bet":1500,"hands":[{"cards":"9S 8H","stake":1500}],"seat":3}],"dealer":{"cards":"7H 10S"},"phase":"play","turn":[3,0],"latest":[[0,0],[1,0],[2,0],[3,0],[-1,0],[0,0],[1,0],[2,0],[3,0],[-1,0]],"upcoming":"2H 3S JD 5S QC 2D 5H 6H 7D KH 7S 5C KC QS QS 9H 3S 8C 6C 4H AD KD 8S 5D AH 9H AS 3H 4C 5S JH 2H AS 7H 4S JS QD AC KC 6S 6H 5C 3D 6D KS KS 8D AD KH JC 9C 7D 2D 6D 2C 2S 10D JD 8H 9S 3D 4C 5H JS 10C 4D QC QD AC 8D"},"played":0,"net":0,"path":[],"decisions":0,"habits":{},"has_left":false,"planned_mistakes":0.0,"ramp":[1.0],"boxes":[1],"plays":0,"system":null,"limit":null,"side":null,"units":1,"bets_by_count":[]}');
INSERT INTO public.activities VALUES ('f0bfde0a-0281-4425-8806-5e66f4298966', 'challenge', '0d1c6c15b655e30081884efd2152509b', 10, 1798772111, 1, '{"nickname":"Bo","moves":[["stand"],["stand"],["stand"],["stand"],[]],"score":null,"is_cleared":false,"is_forfeited":false}');
INSERT INTO public.activities VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 'challenge', '2027-01-01', 23, 1798772111, 1, '{"nickname":"","moves":[["stand"],["stand"],["stand"],["stand"],["decline","stand"],["stand"],["stand"],["stand"],["stand"],["stand"]],"score":{"costs":[6817.177043410569,0.0,0.0,2353.354184852826,2558.4700506595454,2453.026399615432,7655.579816397822,0.0,3104.6836386461773,2974.1311880316034],"net":0},"is_cleared":true,"is_forfeited":false}');
INSERT INTO public.activities VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 'challenge', '0d1c6c15b655e30081884efd2152509b', 45, 1798772111, 1, '{"nickname":"","moves":[["stand"],["stand"],["stand"],["stand"],["stand"],["stand"],["stand"],["stand"],["stand"],["stand"]],"score":{"costs":[7062.507545189725,2006.7613224548109,1412.4516713886037,0.0,2403.3725642415407,0.0,0.0,604.2498978798666,294.2143505489214,3796.2348588614605],"net":-40000},"is_cleared":true,"is_forfeited":false}');
INSERT INTO public.activities VALUES ('f0bfde0a-0281-4425-8806-5e66f4298966', 'challenge', '2027-01-01', 16, 1798772111, 1, '{"nickname":"","moves":[["stand"],["stand"],[]],"score":null,"is_cleared":false,"is_forfeited":false}');
INSERT INTO public.alembic_version VALUES ('0015');
INSERT INTO public.attempts VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', '2027-01-01', 27916, 889, 1798772110);
INSERT INTO public.attempts VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', '0d1c6c15b655e30081884efd2152509b', 17580, 919, 1798772111);
INSERT INTO public.attempts VALUES ('f0bfde0a-0281-4425-8806-5e66f4298966', '0d1c6c15b655e30081884efd2152509b', NULL, NULL, 1798772111);
INSERT INTO public.attempts VALUES ('f0bfde0a-0281-4425-8806-5e66f4298966', '2027-01-01', NULL, NULL, 1798772111);
INSERT INTO public.challenges VALUES ('2027-01-01', '6D S17 DAS LS', '["7H 4S 3D 7C 5D 4D 7D QH AH 10H 3C JC 5H QC 7D 6S QC 5S 7H 2C QS 2C 3C 7D QD","6C 3H KS JD 9S AD KS JC 10H 9D 7D 2H JH 2D 8D JH 4C 2S 10S 2S KH QS","5C 5D 9S 6S 2S KH 10C KS 8S 2D 3C 8S 9S JD JD 4H 9C 3D 3C 2D KD AD KC JS","6S 8S 6H 4D 2D 9D 3C JC JH 8H JD 3C AD JH 10C 5H 4S 6S 3H QC AH AS 7H JD AD 8C","7H AD 6D 4C 7H 5S 3H QH 7D AC 7S 6D 8S JC AS 8H 6S 9H 8D 8D 2D KD 10H 9S 2D","2H 3C 2S 4S 2C 9D AS 10H JS 9S 9C 2D 3H 7H QH AH AS 9D 4D 10S QH 6C 9H 5H 4H 2D JD 8D","2C 9S 9D KH 2C 2C 9S 3S 7C AS 5C JS 10H 3H AH JH JC 7S JC QH 7S QS 6S 5D","9D 3C 4S 4S QC QH AH 4H 9C JD 10S 4C 10H 3H 6S 10D 5D KS 2C AS 3H 4D 6C 7H 7C 3D","2C 4H AH 6S 6D KS AS 6H KS QH QD JD 3H 6C KS 3D 4S 2S 9S 5C 9S 4C 8H AC QC 10H","AC 5H 3S QH 7C 9S 3C 2D QH QD 2C 6S 4H JS 6S 4H 7H 4C AH 2S 6H 10H QC 7H KH 9D"]', 1798772110, NULL);
INSERT INTO public.challenges VALUES ('0d1c6c15b655e30081884efd2152509b', '1D H17 NDAS', '["4C 3D 6D AS KS 2C 4S 7D 7H 5D 2D JH 3S 8D 8S 2S QC 7S JS QH 6C 10C 4H QS 8C","3H 7S QS 4C JD 7C 3C 10D 6C 6S QC 5C JS KH 3D 7H 2S AC 2H QD 4H 9H 2C JC 8D","3H 9D 9C 5C 10D 2C 7C QS 6C 7S 4D AH 5S 5H 6D QH 7H 9S 8S KS 6S 8C 2H KD","9H 10S 9S JS 2D KS QS 3S 8C 3C 3D 5D QH JD KH 6D 6H 2S 10H 7S QD 5C","3H 6D 3D QS JC KS KD QH 5H 5D 2D 7D 6H 2H 4H JH 8D 8S 8H QD 8C 7C 2S 3S","10C 4D 3S KD 4C QC 9C QH 6S 2S 5H JC 2C 9S 8S JS 10H 3D 9D 4H 6H 5C KH","5S 2H 9D 5C 7H 8D 2D 6H 7D AS 3D 4S 7S JD 2C QD 4C 10H 9C KS JS 8S 6C 6D 7C","8H KC 8C 7C KH 4H 2S 7S JH 6C QS 4D QC 2D 4C 5S 7H 6D JD KS 9H 8S","9C KS 6D 10D 5H 4C 5C JD 10C JC 9S 3D 6H 2C 5S 8H KH 2S 7D 2H 6S KD 5D QC","5H 2D 4H 3D 6C QS AD 4D 10C JS QD JD 5S QC 2S 7S AS 7H 8D 4C JH 10D 6S 2H 10H"]', 1798772111, 1806548111);
INSERT INTO public.counters VALUES ('fe00dd42b98163d7f8dcb807af951890a3740a1c7573ba2a1e7420866c34f0f2', 1, 1798772709);
INSERT INTO public.counters VALUES ('b34e21dfa0c8a05b29e25067ae249e3bc5fa7fd7b41597687cc7ece01b38ff0a', 2, 1798772710);
INSERT INTO public.counters VALUES ('99a35344ff5159f18e57ee5f479401987ed24ad9833a0dcdd787a3d56351a6e4', 1, 1798775711);
INSERT INTO public.counters VALUES ('4f73b3108f56be1d938be8312d65542fc3f544472c4c75f1ee346c4107823985', 1, 1798775711);
INSERT INTO public.counters VALUES ('4d068dde509fd3546bf4a0d6565799e8d11383d6a0afb167135ec2962001fab5', 5, 1798772709);
INSERT INTO public.counters VALUES ('1e54ed316fe75341968283b34f0710788b2a6618d5910240245d4ca9d92687c7', 1, 1798772712);
INSERT INTO public.counters VALUES ('9109ec503043488465f77e4e2408fc2f69231c7f9c27caf542bd156d4863aa60', 1, 1798775712);
INSERT INTO public.counters VALUES ('4972b74767268fb49c9775ddc99f6b60675db9aa59633ea2f609b160483b7fe3', 3, 1798775712);
INSERT INTO public.counters VALUES ('230d42dc9a22cd1dbe72df06b95a742513afda5dc1811b5b09cbd04324ad4532', 2, 1798775712);
INSERT INTO public.games VALUES ('be9e5c70-84bc-488d-98bc-f3f455fa00cb', 'd0de592e-65b0-49af-bee1-c4f52e77a8fd', 1, true, '{"version":3,"rules":"6D S17 DAS LS","cards":"10S 9H 10D 8C","seats":[{}],"boxes":[{"bet":500,"hands":[{"cards":"10S 10D","stake":500}]}],"dealer":{"cards":"9H 8C"},"phase":"play","turn":[0,0],"latest":[[0,0],[-1,0],[0,0],[-1,0]],"upcoming":"KH 5H AC AD JH 4H 9D QS 3S AD JH 2C 5H AD 5S 3S 6H 9S 3D JC 5S 6S"}', 1798772111, NULL);
INSERT INTO public.live_members VALUES ('0d7df89d-7d9d-4300-99c4-46e9c9bfcc7f', 'CMJJMF');
INSERT INTO public.live_members VALUES ('ceddf98a-fee0-4880-bc7b-918b09372700', 'CMJJMF');
INSERT INTO public.live_members VALUES ('ceddf98a-fee0-4880-bc7b-918b09372700', 'FMZRND');
INSERT INTO public.live_members VALUES ('0d7df89d-7d9d-4300-99c4-46e9c9bfcc7f', 'VPPFHK');
INSERT INTO public.live_tables VALUES ('CMJJMF', 9, NULL, 1798772112, 1799376912, '{"rounds":10,"clock":0,"stage":"playing","members":[{"seat":0,"name":"Ann","player":"0d7df89d-7d9d-4300-99c4-46e9c9bfcc7f","purse":{"chips":70000,"refills":0,"last_bet":10000,"was_refilled":false},"bet":0,"side":null,"offered_side":null,"position":0,"misses":0,"missed":null,"has_left":false,"mistakes":[],"accuracy":{"rounds":1,"cost":0.0,"moves":2,"mistakes":0,"moves_by_the_clock":0},"matches_won":0,"said":null,"last_net":10000,"rival":""},{"seat":1,"name":"Bob","player":"ceddf98a-fee0-4880-bc7b-918b09372700","purse":{"chips":92000,"refills":0,"last_bet":5000,"was_refilled":false},"bet":0,"side":null,"offered_side":null,"position":1,"misses":0,"missed":null,"has_left":false,"mistakes":[],"accuracy":{"rounds":1,"cost":0.0,"moves":1,"mistakes":0,"moves_by_the_clock":0},"matches_won":0,"said":null,"last_net":-5000,"rival":""}],"former":[],"host_seat":0,"ladder":0,"was_given_up":false,"last_bets":[],"step":6,"played":1,"matches":0,"entropy":"","seen_at":1798772112.6015081,"deadline":null,"waiting_since":1798772112.6015081,"takes_latecomers":false,"must_play_on":false}', '{"rules":"6D S17 DAS LS","secret":"961f278bb3f455f5d8bf162cc12e021a81ee8178fc65dc84aad86f475c2bb5b2","entropy":"","order":[48,139,268,233,227,255,254,61,31,280,21,126,262,190,103,121,179,223,224,251,94,237,153,226,296,308,290,240,205,187,222,12,67,169,243,213,162,81,193,42,14,159,177,206,176,7,250,6,219,241,57,304,148,172,91,207,225,120,39,194,87,112,1,33,273,208,70,175,38,161,214,76,163,204,164,271,149,16,99,28,265,74,62,90,128,125,275,79,300,183,246,13,41,11,171,129,58,144,35,178,272,43,3,189,71,229,37,288,186,45,66,247,137,244,232,124,211,305,215,307,18,59,30,195,252,235,253,279,299,154,302,29,174,117,32,65,113,47,150,249,216,182,218,173,17,256,116,80,309,276,133,93,202,89,105,170,15,102,160,123,0,185,242,92,168,119,109,220,269,291,278,77,5,230,50,292,9,181,145,82,114,155,238,197,138,135,98,200,83,156,64,147,199,95,239,298,295,34,157,209,166,52,46,261,263,297,60,258,217,75,134,146,311,68,86,266,228,115,19,142,245,236,180,151,259,234,78,49,100,152,283,294,101,10,127,301,54,97,69,111,8,303,192,188,287,26,282,191,184,44,201,143,141,270,257,4,122,140,20,130,24,136,51,203,196,106,25,264,274,158,63,108,306,85,198,88,40,289,221,72,284,118,53,2,212,167,104,210,281,310,285,36,96,73,132,84,107,165,22,56,248,231,260,27,293,131,267,286,110,55,23,277],"dealt":6}', '{"version":3,"rules":"6D S17 DAS LS","cards":"8S 10C 6H 8D 9D 10D 3C","seats":[{"budget":110000,"moves":["split"]},{"budget":95000}],"boxes":[{"bet":20000,"hands":[{"cards":"8S 3C","stake":20000,"split":true},{"cards":"8D","stake":20000,"split":true}]},{"bet":3000,"hands":[{"cards":"10C 9D","stake":3000}],"seat":1}],"dealer":{"cards":"6H 10D"},"phase":"play","turn":[0,0],"latest":[[0,0]],"upcoming":"9H KS 5D JD 3D 4D 5S 4S 4H JS 6D JH 10S 5H 7H JS 6H 2D KC 3D AD 10H 6C 7C 4H QH 4S 2D 4C 9D QS 8D 8C 4S 7C"}');
INSERT INTO public.live_tables VALUES ('FMZRND', 2, NULL, 1798772112, 1799376912, '{"rounds":0,"clock":0,"stage":"playing","members":[{"seat":0,"name":"Bob","player":"ceddf98a-fee0-4880-bc7b-918b09372700","purse":{"chips":104000,"refills":0,"last_bet":1000,"was_refilled":false},"bet":0,"side":null,"offered_side":null,"position":0,"misses":0,"missed":null,"has_left":false,"mistakes":[],"accuracy":{"rounds":0,"cost":0.0,"moves":1,"mistakes":0,"moves_by_the_clock":0},"matches_won":0,"said":null,"last_net":0,"rival":""}],"former":[],"host_seat":0,"ladder":0,"was_given_up":false,"last_bets":[],"step":2,"played":0,"matches":0,"entropy":"","seen_at":1798772112.5180974,"deadline":null,"waiting_since":1798772112.5180974,"takes_latecomers":false,"must_play_on":false}', '{"rules":"6D H17 DAS RSA FREE P22","secret":"4949f3fbc75698da7f1f97f23a06f3cba8f37ad88cb3d95754595fff2bc79c3d","entropy":"","order":[293,265,280,74,151,281,103,77,234,63,310,306,123,198,51,271,215,276,17,204,119,34,221,66,78,125,253,118,296,216,128,40,85,29,33,76,131,212,311,299,273,0,42,244,145,102,58,242,59,21,275,295,82,110,93,75,197,252,39,152,89,158,147,98,107,24,184,190,164,180,143,263,53,283,117,200,302,223,245,256,224,139,3,238,186,300,13,111,166,214,205,168,279,141,236,126,237,56,277,60,10,193,127,183,196,208,4,233,298,153,191,294,297,257,218,109,201,163,130,289,26,94,115,251,169,57,195,37,267,258,100,61,35,264,282,114,176,305,182,137,287,9,112,87,304,148,247,30,92,225,220,209,172,108,122,210,88,65,5,134,83,178,86,132,175,80,36,160,222,213,79,261,189,15,230,291,14,149,268,162,43,44,91,72,69,246,308,45,307,255,262,272,101,219,248,301,70,194,120,48,49,229,177,250,6,116,124,73,28,19,23,240,292,11,96,104,71,254,97,199,84,106,133,217,206,157,290,95,129,227,20,146,228,174,16,55,159,239,303,269,68,7,285,18,278,156,259,284,154,138,121,32,113,181,266,47,136,99,67,165,274,188,41,52,150,161,27,135,187,142,241,171,211,192,270,231,105,260,1,31,144,81,179,2,90,226,203,207,232,8,38,22,288,167,155,173,243,309,54,64,235,140,286,62,12,185,50,249,170,202,46,25],"dealt":0}', '{"version":3,"rules":"6D H17 DAS RSA FREE P22","cards":"8H 6C 8D 10D 9S","seats":[{"budget":100000,"moves":["split"]}],"boxes":[{"bet":2000,"hands":[{"cards":"8H 9S","stake":2000,"split":true},{"cards":"8D","split":true,"free":2000}],"wagers":[["pairs",500,6500,1]]}],"dealer":{"cards":"6C 10D"},"phase":"play","turn":[0,0],"latest":[[0,0]],"upcoming":"9D KS KD AH QC QS 8S 7D 4S KS QC 8C 4D 5D 10S"}');
INSERT INTO public.live_tables VALUES ('VPPFHK', 0, NULL, 1798772112, 1806548112, '{"rounds":10,"clock":0,"stage":"betting","members":[{"seat":0,"name":"You","player":"0d7df89d-7d9d-4300-99c4-46e9c9bfcc7f","purse":{"chips":100000,"refills":0,"last_bet":5000,"was_refilled":false},"bet":0,"side":null,"offered_side":null,"position":null,"misses":0,"missed":null,"has_left":false,"mistakes":[],"accuracy":{"rounds":0,"cost":0.0,"moves":0,"mistakes":0,"moves_by_the_clock":0},"matches_won":0,"said":null,"last_net":0,"rival":""},{"seat":1,"name":"Penny","player":null,"purse":{"chips":100000,"refills":0,"last_bet":1000,"was_refilled":false},"bet":0,"side":null,"offered_side":null,"position":null,"misses":0,"missed":null,"has_left":false,"mistakes":[],"accuracy":{"rounds":0,"cost":0.0,"moves":0,"mistakes":0,"moves_by_the_clock":0},"matches_won":0,"said":null,"last_net":0,"rival":"penny"},{"seat":2,"name":"Tick","player":null,"purse":{"chips":100000,"refills":0,"last_bet":1000,"was_refilled":false},"bet":0,"side":null,"offered_side":null,"position":null,"misses":0,"missed":null,"has_left":false,"mistakes":[],"accuracy":{"rounds":0,"cost":0.0,"moves":0,"mistakes":0,"moves_by_the_clock":0},"matches_won":0,"said":null,"last_net":0,"rival":"tick"},{"seat":3,"name":"Tock","player":null,"purse":{"chips":100000,"refills":0,"last_bet":1000,"was_refilled":false},"bet":0,"side":null,"offered_side":null,"position":null,"misses":0,"missed":null,"has_left":false,"mistakes":[],"accuracy":{"rounds":0,"cost":0.0,"moves":0,"mistakes":0,"moves_by_the_clock":0},"matches_won":0,"said":null,"last_net":0,"rival":"tock"}],"former":[],"host_seat":0,"ladder":1,"was_given_up":false,"last_bets":[],"step":0,"played":0,"matches":0,"entropy":"","seen_at":0.0,"deadline":null,"waiting_since":1798772112.3076005,"takes_latecomers":false,"must_play_on":false}', '{"rules":"6D S17 DAS LS","secret":"7fa54555ce0da2f99d8bc075bf2479211d1863b65cef3ec6450530773e1ef161","entropy":"","order":[],"dealt":0}', NULL);
INSERT INTO public.logins VALUES ('968d78f427534152497506cb84c88fc7efd3706ff75929e7c9276152ee269743', '6bdcdf58-2a71-454b-afe4-1c04a82565fb', '{"csrf_token":"173785059bf65ecd6ece3b9991102ad73d4d605bb1f6b8933db6af1ea34919b7","recovery":{"seed":"6ca212a9eee7a6f3db54c2d4c636372f","until":1798775709},"receipt":{"form":"aa0d7a7b214bd436a40b71146e6e1c21cc32a7dc3348d94c3b684ad8868258a0","at":1798772110,"answer":["/fair#27e4a50db13535c66918661632058fb2a00dc8cc93e6e7c36e30a50f572cb3e7","The shoe is retired."]}}', 1833332109, false);
INSERT INTO public.logins VALUES ('1035825a9cf4d015b43c46a780783e83b011a368cb09539d5db0adac6ffc9dff', 'f0bfde0a-0281-4425-8806-5e66f4298966', '{"csrf_token":"3d38728cfe04600d3f2583bdb5ca58e0d4fbee47f7069b59a7a71468532f5b62"}', 1833332111, false);
INSERT INTO public.logins VALUES ('a0480e37d8d46d3bde2d6f527cc1ff59fd117889155d7b395c86bcaa8681aeea', '0d7df89d-7d9d-4300-99c4-46e9c9bfcc7f', '{"csrf_token":"88560ac1c23a10bb94e3c906f889d8ae9b47817b3e8372973faf75a50cfef5c6","nickname":"Ann"}', 1833332112, false);
INSERT INTO public.logins VALUES ('04c1943aebb6343fbdfbc699ca421b1cd3a047ea4739f3ff38103af5b2de16b0', 'ceddf98a-fee0-4880-bc7b-918b09372700', '{"csrf_token":"59b3142c5b4ad39f4cb950d4adaddefd0529f548325dca311f354b3f91b2ad93","nickname":"Bob"}', 1833332112, false);
INSERT INTO public.mistakes VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 1, 0, 'hard-11-6', 833.4907090136245, '{"question":{"rules":"6D S17 DAS LS","cards":"6S 5D","upcard":"6H","legal":["hit","stand","double","surrender"],"hands":1,"unseen":[24,24,24,24,23,22,24,24,24,96],"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},"move":"stand","chart":"double","bet":1000,"cost":833.4907090136245,"maxim":"double/hard/11/double/23456789T","call":null,"place":[0,0],"with_more_chips":null,"was_advised":false}');
INSERT INTO public.players VALUES ('f0bfde0a-0281-4425-8806-5e66f4298966', 'site', 'Sunny Koala 41', 'sunny koala 41', NULL, 0, 0, 0, 0, false, 2, NULL, '{"rules":"classroom-aces","secret":"4719bbdcc2abba6473f0fb7c55563c6a38d61acf9877a1e4bc6590b12a54e242","entropy":"","order":[39,34,17,7,12,44,13,2,18,25,1,33,8,9,20,48,14,15,16,21,30,40,31,45,36,51,4,46,28,37,24,43,42,41,5,11,50,6,3,38,26,10,22,23,47,19,27,0,32,29,49,35],"dealt":0}', '{"version":3,"rules":"classroom-aces","cards":"AS 9H 5D 8C","seats":[{"budget":100000}],"boxes":[{"bet":0,"hands":[{"cards":"AS 5D"}]}],"dealer":{"cards":"9H 8C"},"phase":"ace","turn":[0,0],"latest":[[0,0],[-1,0],[0,0],[-1,0]],"upcoming":"KC 6S AD 3C 6D KD 2C 8H"}', 1798772111, 'sunny koala 41', 0, NULL, '{"coach":"always","shows_count":false,"seating":{"boxes":1,"neighbours":0},"has_sound":true,"pace":"steady","counting":{"is_on":false,"plays":20,"unit":500,"ramp":[1,2,4,6,8,10],"boxes":[],"has_casino_conditions":false,"lifted_in":""},"side":null}', '{"chips":100000,"refills":0,"last_bet":1000,"was_refilled":false}', '{"net":0,"expected":0.0,"cost":0.0,"decisions":0,"mistakes":0,"unaided":0,"unaided_mistakes":0,"squared_bets":0.0,"counted":null,"side_bets":0.0,"side_variance":0.0,"watched":0}', '{"rounds":0,"net":0,"last_round_at":1798772111}', '{"grades":[],"advised_at":null,"bet":null,"guess":null,"best":null}', '{"chips":0,"win":0,"run":0,"current_run":0,"is_run_told":false,"told_in":0}');
INSERT INTO public.players VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 'site', 'Ada', 'ada', 'scrypt:32768:8:3$mZeVdtYjUgWE2GbE$a22c95a735139ed8493dee963678757951ed03a1a7d08298b54f28b7b2263914b297128567798402d0074dfbf3c0685baa4f0241ec021676dc07c7ba70da7cbe', 2, 0, 0, 2, true, 8, NULL, '{"rules":"2D H17 DAS","secret":"63740a0b262dbddeb956530ea028104196d7b3e5ad9e8290dcc0b40570ee82fc","entropy":"","order":[100,46,60,83,22,72,73,61,41,35,1,47,24,64,29,6,77,17,33,85,96,40,11,70,102,4,45,23,80,44,87,82,21,71,69,0,55,101,99,88,14,66,25,92,32,15,97,48,90,84,5,13,50,62,20,43,95,56,59,31,89,19,34,2,39,93,7,63,54,12,18,74,51,81,75,38,52,98,58,103,8,53,49,79,9,30,37,28,27,10,16,26,67,94,78,57,68,3,86,76,36,42,91,65],"dealt":0}', '{"version":3,"rules":"2D H17 DAS","cards":"10S 8S 9C 6H 10D 8D 9D 10C 3S","seats":[{"computer":true,"moves":["stand"]},{"budget":104000,"moves":["split"]}],"boxes":[{"bet":500,"hands":[{"cards":"10S 10D","stake":500}]},{"bet":500,"hands":[{"cards":"8S 3S","stake":500,"split":true},{"cards":"8D","stake":500,"split":true}],"seat":1},{"bet":500,"hands":[{"cards":"9C 9D","stake":500}],"seat":1}],"dealer":{"cards":"6H 10C"},"phase":"play","turn":[1,0],"latest":[[1,0]],"upcoming":"10H 2C 9S QD KC 4H 7C KD 5D 8H 8H 6S 2S QC 6D QS 5C 7S JD 3H 6S 10H 5H 9D 7D 5D AC 4C JS 9S JH 2D 2D KD 2S 7H 3D 7S 10S KH 7H 6C AD QS JC 8D 5S 5S 5C 8C"}', 1798772109, 'ada', 0, '006caba47b88b8bc7efd5ced1fc61db34415060b8e6c16289ce4aa5f26e67b14', '{"coach":"always","shows_count":false,"seating":{"boxes":2,"neighbours":1},"has_sound":true,"pace":"steady","counting":{"is_on":true,"plays":5,"unit":500,"ramp":[1.0,2.0,4.0],"boxes":[1,1,1],"has_casino_conditions":false,"lifted_in":""},"side":null}', '{"chips":102500,"refills":0,"last_bet":500,"was_refilled":false}', '{"net":4000,"expected":-6.628381639605222,"cost":833.4907090136245,"decisions":1,"mistakes":1,"unaided":1,"unaided_mistakes":1,"squared_bets":5000000.0,"counted":null,"side_bets":0.0,"side_variance":0.0,"watched":0}', '{"rounds":0,"net":0,"last_round_at":1798772110}', '{"grades":[{"question":{"rules":"2D H17 DAS","cards":"8S 8D","upcard":"6H","legal":["hit","stand","double","split"],"hands":1,"unseen":[8,8,8,8,8,7,8,6,6,30],"is_approximate":false,"true_count":-1,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},"move":"split","chart":"split","bet":500,"cost":0.0,"maxim":"pairs/pairs/1.8/split/23456789TA","call":{"true_count":-1,"right":"split","play":null,"is_miss":false,"cost":0.0,"gain":0.0},"place":[1,0],"with_more_chips":null,"was_advised":false}],"advised_at":null,"bet":{"running":0,"true_count":0,"bet":500,"right":500,"is_miss":true,"gain":-0.9747535972939606,"charged":1.9582432721122218,"was_asked":false,"guess":null,"is_in_casino":false,"boxes":2,"right_boxes":1},"guess":null,"best":null}', '{"chips":104000,"win":3000,"run":0,"current_run":0,"is_run_told":false,"told_in":0}');
INSERT INTO public.players VALUES ('d0de592e-65b0-49af-bee1-c4f52e77a8fd', 'api', 'Robot', 'robot', 'e63378dfc10b813fcb983b1460155e7d0f958482e50f62dd36be551c8fb49354', 0, 0, 0, 0, false, 1, NULL, NULL, NULL, 1798772111, 'robot', 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('ceddf98a-fee0-4880-bc7b-918b09372700', 'site', 'Golden Stoat 65', 'golden stoat 65', NULL, 0, 0, 0, 0, false, 0, NULL, '{"rules":"6D S17 DAS LS","secret":"d4719349830b30875ab14a967d43faaa555d20164d9f82f0b550f084c76de1a0","entropy":"","order":[],"dealt":0}', NULL, 1798772112, 'golden stoat 65', 0, NULL, '{"coach":"always","shows_count":false,"seating":{"boxes":1,"neighbours":0},"has_sound":true,"pace":"steady","counting":{"is_on":false,"plays":20,"unit":500,"ramp":[1,2,4,6,8,10],"boxes":[],"has_casino_conditions":false,"lifted_in":""},"side":null}', '{"chips":100000,"refills":0,"last_bet":1000,"was_refilled":false}', '{"net":0,"expected":0.0,"cost":0.0,"decisions":0,"mistakes":0,"unaided":0,"unaided_mistakes":0,"squared_bets":0.0,"counted":null,"side_bets":0.0,"side_variance":0.0,"watched":0}', '{"rounds":0,"net":0,"last_round_at":0}', '{"grades":[],"advised_at":null,"bet":null,"guess":null,"best":null}', '{"chips":0,"win":0,"run":0,"current_run":0,"is_run_told":false,"told_in":0}');
INSERT INTO public.players VALUES ('0d7df89d-7d9d-4300-99c4-46e9c9bfcc7f', 'site', 'Quiet Dolphin 16', 'quiet dolphin 16', NULL, 0, 0, 0, 0, false, 2, NULL, '{"rules":"6D H17 DAS LS RSA HSA SPANISH","secret":"b0ff15ad4bfe6c97edcc9bb3a0432dc98c7d1c80055c460999c6ece2b9a38485","entropy":"","order":[253,294,240,7,175,47,220,198,20,129,181,134,5,200,289,212,50,221,72,228,254,235,53,63,26,186,216,213,210,116,82,290,251,306,132,192,304,255,201,153,52,259,227,143,80,236,125,174,58,281,283,205,234,292,148,303,157,150,202,38,154,120,19,279,115,67,128,177,4,55,71,59,109,267,262,110,17,70,190,223,218,88,159,176,297,97,272,258,238,77,36,142,94,49,257,232,46,18,96,114,183,233,310,111,8,24,43,296,215,37,188,244,193,203,3,32,137,225,130,299,0,13,274,187,182,224,179,169,194,155,118,86,248,25,163,42,1,99,307,141,64,56,195,242,301,189,249,250,270,226,261,23,51,172,173,252,121,211,273,57,161,68,78,133,288,287,81,247,209,65,246,108,66,33,286,199,291,123,15,73,98,106,93,60,140,14,104,11,277,214,305,105,45,135,231,12,124,266,271,83,170,147,75,164,151,285,237,29,2,62,101,268,276,298,31,69,27,103,16,206,302,145,208,197,229,168,127,160,239,293,92,85,39,90,196,117,6,284,54,171,21,180,138,76,40,112,278,28,207,245,131,158,144,275,184,136,156,79,263,119,95,107,44,241,222,10,280,167,185,311,219,264,309,260,122,84,91,265,162,102,41,146,30,89,34,166,300,149],"dealt":0}', '{"version":3,"rules":"6D H17 DAS LS RSA HSA SPANISH","cards":"7S 9H 7H 8C","seats":[{"budget":100000}],"boxes":[{"bet":1000,"hands":[{"cards":"7S 7H","stake":1000}],"wagers":[["pairs",500,3500,2]]}],"dealer":{"cards":"9H 8C"},"phase":"play","turn":[0,0],"latest":[[0,0],[-1,0],[0,0],[-1,0]],"upcoming":"7D 9S KC 4S 8D KD KD 5H 6C 6S 4H 5C QS AD 8D 8D 8S 2H 2C QC"}', 1798772112, 'quiet dolphin 16', 0, NULL, '{"coach":"always","shows_count":false,"seating":{"boxes":1,"neighbours":0},"has_sound":true,"pace":"steady","counting":{"is_on":false,"plays":20,"unit":500,"ramp":[1,2,4,6,8,10],"boxes":[],"has_casino_conditions":false,"lifted_in":""},"side":null}', '{"chips":102000,"refills":0,"last_bet":1000,"was_refilled":false}', '{"net":0,"expected":0.0,"cost":0.0,"decisions":0,"mistakes":0,"unaided":0,"unaided_mistakes":0,"squared_bets":0.0,"counted":null,"side_bets":0.0,"side_variance":0.0,"watched":0}', '{"rounds":0,"net":0,"last_round_at":1798772112}', '{"grades":[],"advised_at":null,"bet":null,"guess":null,"best":null}', '{"chips":0,"win":0,"run":0,"current_run":0,"is_run_told":false,"told_in":0}');
INSERT INTO public.rounds VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 1, '27e4a50db13535c66918661632058fb2a00dc8cc93e6e7c36e30a50f572cb3e7', '{"version":3,"rules":"6D S17 DAS LS","cards":"6S 6H 5D 10C 10S","seats":[{"budget":100000,"moves":["stand"]}],"boxes":[{"bet":1000,"hands":[{"cards":"6S 5D","stake":1000,"outcome":"win","paid":2000}]}],"dealer":{"cards":"6H 10C 10S"},"phase":"over","turn":[0,0],"latest":[[-1,0]],"upcoming":""}', 1000, 101000, '[{"question":{"rules":"6D S17 DAS LS","cards":"6S 5D","upcard":"6H","legal":["hit","stand","double","surrender"],"hands":1,"unseen":[24,24,24,24,23,22,24,24,24,96],"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":null,"is_free":false,"is_doubled":false,"gone":"","special":""},"move":"stand","chart":"double","bet":1000,"cost":833.4907090136245,"maxim":"double/hard/11/double/23456789T","call":null,"place":[0,0],"with_more_chips":null,"was_advised":false}]', '{"net":1000,"expected":-3.3321555950716584,"cost":833.4907090136245,"decisions":1,"mistakes":1,"unaided":1,"unaided_mistakes":1,"squared_bets":1000000.0,"counted":null,"side_bets":0.0,"side_variance":0.0,"watched":0}', 1798772110, false, NULL);
INSERT INTO public.rounds VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 2, '86549d821faa29ffb0050d404aafba0e527f31dc67ceb46a93a8727f0069f459', '{"version":3,"rules":"6D S17 DAS ES10 OBO CSM","cards":"10S AS 9H 10D KD 8C","seats":[{"computer":true,"moves":["stand"]},{"budget":101000}],"boxes":[{"bet":2000,"hands":[{"cards":"10S 10D","stake":2000,"outcome":"win","paid":4000}]},{"bet":2000,"hands":[{"cards":"AS KD","stake":2000,"outcome":"natural","paid":5000}],"seat":1}],"dealer":{"cards":"9H 8C"},"phase":"over","turn":[1,0],"latest":[[0,0],[1,0],[-1,0],[0,0],[1,0],[-1,0]],"upcoming":""}', 3000, 104000, '[]', '{"net":4000,"expected":-6.628381639605222,"cost":833.4907090136245,"decisions":1,"mistakes":1,"unaided":1,"unaided_mistakes":1,"squared_bets":5000000.0,"counted":null,"side_bets":0.0,"side_variance":0.0,"watched":0}', 1798772110, false, NULL);
INSERT INTO public.settings VALUES ('secret_key', 'ce5bee9d6439fe81ce3cd04b41cdc28e66747c81c61923d2d31d97b5728ca5d0');
INSERT INTO public.settings VALUES ('cookie_key', 'ba6acd0c71127c6a9b1328019395f4f3b028a7686399f61d9fbcc52d2930c493');
INSERT INTO public.shoes VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 3, 6, 'a00be678b3a003d5093bf34798d6183cd1b78824bf423630af5d602f1be10ae7', 'Zoë ♠', '6S 6H 5D 10C 10S', NULL, 1798772110, 1, '');
INSERT INTO public.shoes VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 5, 6, '3c3d91afb4ce472769384ac543e11f12b7306d445f54338193b10ac1ef5fa4a4', '', '10S AS 9H 10D KD 8C', NULL, 1798772110, 2, '');
INSERT INTO public.topics VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 'hard-11-6', 1, 833.4907090136245, 0, 1798772110, NULL, '{"rules":"6D S17 DAS LS","cards":"6S 5D","upcard":"6H","legal":["hit","stand","double","surrender"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":"table","is_free":false,"is_doubled":false,"gone":"","special":""}');
INSERT INTO public.topics VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 'soft-17-8', 0, 0, 1, 1798772710, 'hit', NULL);
INSERT INTO public.topics VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 'soft-17-6', 0, 0, 1, 1798772710, 'double', NULL);
INSERT INTO public.topics VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 'pairs-10-7', 0, 0, 1, 1798772710, 'stand', NULL);
INSERT INTO public.topics VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 'hard-10-4', 0, 0, 0, 1798772111, NULL, '{"rules":"6D S17 DAS LS","cards":"7H 3D","upcard":"4S","legal":["hit","stand","double","surrender"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":"practice","is_free":false,"is_doubled":false,"gone":"","special":""}');
INSERT INTO public.topics VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 'pairs-6-8', 0, 0, 0, 1798772111, NULL, '{"rules":"6D S17 DAS LS","cards":"6S 6H","upcard":"8S","legal":["hit","stand","double","split","surrender"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":"practice","is_free":false,"is_doubled":false,"gone":"","special":""}');
INSERT INTO public.topics VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 'hard-13-A', 0, 0, 0, 1798772111, NULL, '{"rules":"6D S17 DAS LS","cards":"7H 6D","upcard":"AD","legal":["hit","stand","double","surrender"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":"practice","is_free":false,"is_doubled":false,"gone":"","special":""}');
INSERT INTO public.topics VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 'pairs-2-3', 0, 0, 0, 1798772111, NULL, '{"rules":"6D S17 DAS LS","cards":"2H 2S","upcard":"3C","legal":["hit","stand","double","split","surrender"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":"practice","is_free":false,"is_doubled":false,"gone":"","special":""}');
INSERT INTO public.topics VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 'hard-11-9', 0, 0, 0, 1798772111, NULL, '{"rules":"6D S17 DAS LS","cards":"2C 9D","upcard":"9S","legal":["hit","stand","double","surrender"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":"practice","is_free":false,"is_doubled":false,"gone":"","special":""}');
INSERT INTO public.topics VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 'soft-13-4', 0, 0, 0, 1798772111, NULL, '{"rules":"6D S17 DAS LS","cards":"2C AH","upcard":"4H","legal":["hit","stand","double","surrender"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":"practice","is_free":false,"is_doubled":false,"gone":"","special":""}');
INSERT INTO public.topics VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 'soft-14-5', 0, 0, 0, 1798772111, NULL, '{"rules":"6D S17 DAS LS","cards":"AC 3S","upcard":"5H","legal":["hit","stand","double","surrender"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":"practice","is_free":false,"is_doubled":false,"gone":"","special":""}');
INSERT INTO public.topics VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 'hard-10-3', 0, 0, 0, 1798772111, NULL, '{"rules":"1D H17 NDAS","cards":"4C 6D","upcard":"3D","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":"practice","is_free":false,"is_doubled":false,"gone":"","special":""}');
INSERT INTO public.topics VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 'hard-13-7', 0, 0, 0, 1798772111, NULL, '{"rules":"1D H17 NDAS","cards":"3H QS","upcard":"7S","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":"practice","is_free":false,"is_doubled":false,"gone":"","special":""}');
INSERT INTO public.topics VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 'hard-12-9', 0, 0, 0, 1798772111, NULL, '{"rules":"1D H17 NDAS","cards":"3H 9C","upcard":"9D","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":"practice","is_free":false,"is_doubled":false,"gone":"","special":""}');
INSERT INTO public.topics VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 'pairs-3-6', 0, 0, 0, 1798772111, NULL, '{"rules":"1D H17 NDAS","cards":"3H 3D","upcard":"6D","legal":["hit","stand","double","split"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":"practice","is_free":false,"is_doubled":false,"gone":"","special":""}');
INSERT INTO public.topics VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 'pairs-8-10', 0, 0, 0, 1798772111, NULL, '{"rules":"1D H17 NDAS","cards":"8H 8C","upcard":"KC","legal":["hit","stand","double","split"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":"practice","is_free":false,"is_doubled":false,"gone":"","special":""}');
INSERT INTO public.topics VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 'hard-15-10', 0, 0, 0, 1798772111, NULL, '{"rules":"1D H17 NDAS","cards":"9C 6D","upcard":"KS","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":"practice","is_free":false,"is_doubled":false,"gone":"","special":""}');
INSERT INTO public.topics VALUES ('6bdcdf58-2a71-454b-afe4-1c04a82565fb', 'hard-9-2', 0, 0, 0, 1798772111, NULL, '{"rules":"1D H17 NDAS","cards":"5H 4H","upcard":"2D","legal":["hit","stand","double"],"hands":1,"unseen":null,"is_approximate":false,"true_count":null,"plays":[],"side":"","missed":"practice","is_free":false,"is_doubled":false,"gone":"","special":""}');
ALTER TABLE ONLY public.activities
    ADD CONSTRAINT activities_pkey PRIMARY KEY (player_id, kind, key);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (player_id, challenge_id);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.counters
    ADD CONSTRAINT counters_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.live_members
    ADD CONSTRAINT live_members_pkey PRIMARY KEY (player_id, table_id);
ALTER TABLE ONLY public.live_passes
    ADD CONSTRAINT live_passes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.live_shoes
    ADD CONSTRAINT live_shoes_pkey PRIMARY KEY (table_id, commitment);
ALTER TABLE ONLY public.live_tables
    ADD CONSTRAINT live_tables_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.logins
    ADD CONSTRAINT logins_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.match_records
    ADD CONSTRAINT match_records_pkey PRIMARY KEY (player_id, step);
ALTER TABLE ONLY public.mistakes
    ADD CONSTRAINT mistakes_pkey PRIMARY KEY (player_id, round, turn);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (player_id, number);
ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.shoes
    ADD CONSTRAINT shoes_pkey PRIMARY KEY (player_id, step);
ALTER TABLE ONLY public.topics
    ADD CONSTRAINT topics_pkey PRIMARY KEY (player_id, topic);
ALTER TABLE ONLY public.watched_rounds
    ADD CONSTRAINT watched_rounds_pkey PRIMARY KEY (player_id, number);
CREATE INDEX activities_by_key ON public.activities USING btree (kind, key);
CREATE INDEX attempts_by_challenge ON public.attempts USING btree (challenge_id, missed, cost);
CREATE INDEX games_by_player ON public.games USING btree (player_id, is_open, number);
CREATE INDEX ix_challenges_expires_at ON public.challenges USING btree (expires_at);
CREATE INDEX ix_counters_resets_at ON public.counters USING btree (resets_at);
CREATE INDEX ix_games_finished_at ON public.games USING btree (finished_at);
CREATE INDEX ix_live_members_table_id ON public.live_members USING btree (table_id);
CREATE INDEX ix_live_passes_table_id ON public.live_passes USING btree (table_id);
CREATE INDEX ix_live_tables_expires_at ON public.live_tables USING btree (expires_at);
CREATE INDEX ix_logins_expires_at ON public.logins USING btree (expires_at);
CREATE INDEX ix_logins_player_id ON public.logins USING btree (player_id);
CREATE INDEX mistakes_by_cost ON public.mistakes USING btree (player_id, cost);
CREATE INDEX players_by_accuracy ON public.players USING btree (accuracy DESC, folded_name);
CREATE UNIQUE INDEX players_by_likeness ON public.players USING btree (kind, likeness, lookalike_number);
CREATE UNIQUE INDEX players_by_name ON public.players USING btree (kind, folded_name);
CREATE INDEX players_by_rank ON public.players USING btree (score DESC, wins DESC, folded_name, kind);
CREATE INDEX players_on_leaderboard ON public.players USING btree (kind, has_played, score DESC, wins DESC, folded_name);
CREATE INDEX rounds_by_time ON public.rounds USING btree (player_id, finished_at, number);
CREATE INDEX rounds_with_chips ON public.rounds USING btree (player_id, number, chips, was_refilled);
CREATE INDEX shoes_by_round ON public.shoes USING btree (player_id, last_round, step);
CREATE INDEX watched_rounds_by_shoe ON public.watched_rounds USING btree (player_id, commitment);
ALTER TABLE ONLY public.activities
    ADD CONSTRAINT activities_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_challenge_id_fkey FOREIGN KEY (challenge_id) REFERENCES public.challenges(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.live_members
    ADD CONSTRAINT live_members_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.live_members
    ADD CONSTRAINT live_members_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.live_tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.live_passes
    ADD CONSTRAINT live_passes_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.live_tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.live_shoes
    ADD CONSTRAINT live_shoes_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.live_tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.logins
    ADD CONSTRAINT logins_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.match_records
    ADD CONSTRAINT match_records_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.mistakes
    ADD CONSTRAINT mistakes_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.shoes
    ADD CONSTRAINT shoes_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.topics
    ADD CONSTRAINT topics_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.watched_rounds
    ADD CONSTRAINT watched_rounds_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
