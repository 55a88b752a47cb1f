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
CREATE TABLE public.allowances (
    scope text NOT NULL,
    address text NOT NULL,
    used integer NOT NULL,
    renews_at timestamp with time zone NOT NULL
);
CREATE TABLE public.bands (
    board text NOT NULL,
    lowest bigint NOT NULL,
    gardens integer NOT NULL
);
CREATE TABLE public.devices (
    id text NOT NULL,
    garden_id integer,
    active_at timestamp with time zone NOT NULL
);
CREATE TABLE public.gardens (
    id integer NOT NULL,
    name text NOT NULL,
    skeleton text NOT NULL,
    key_hash text NOT NULL,
    hidden boolean NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.gardens_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.gardens_id_seq OWNED BY public.gardens.id;
CREATE TABLE public.hands (
    match_id text NOT NULL,
    number integer NOT NULL,
    moves text NOT NULL
);
CREATE TABLE public.matches (
    id text NOT NULL,
    device_id text NOT NULL,
    level text NOT NULL,
    bot text NOT NULL,
    rules text NOT NULL,
    seed text NOT NULL,
    sheet text NOT NULL,
    moves text NOT NULL,
    cut text,
    target integer NOT NULL,
    seq integer NOT NULL,
    resigned boolean NOT NULL,
    finished boolean NOT NULL,
    moved_at timestamp with time zone NOT NULL
);
CREATE TABLE public.results (
    match_id text NOT NULL,
    device_id text NOT NULL,
    garden_id integer,
    claimed boolean NOT NULL,
    won boolean NOT NULL,
    ranked boolean NOT NULL,
    level text NOT NULL,
    bot_check text NOT NULL,
    points integer NOT NULL,
    score integer NOT NULL,
    bot_score integer NOT NULL,
    gins integer NOT NULL,
    undercuts_made integer NOT NULL,
    undercuts_suffered integer NOT NULL,
    ended_at timestamp with time zone NOT NULL
);
CREATE TABLE public.reviews (
    match_id text NOT NULL,
    version text NOT NULL,
    body text NOT NULL,
    decisions integer NOT NULL,
    loss double precision NOT NULL
);
CREATE TABLE public.site_values (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.standings (
    garden_id integer NOT NULL,
    board text NOT NULL,
    points bigint NOT NULL,
    wins integer NOT NULL,
    reached_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY public.gardens ALTER COLUMN id SET DEFAULT nextval('public.gardens_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.allowances VALUES ('gardens', '1c363eaa398119d758f60351d8fe373c', 2, '2026-12-25 10:44:02.315653+00');
INSERT INTO public.allowances VALUES ('matches', '1c363eaa398119d758f60351d8fe373c', 8, '2026-12-25 10:44:02.491566+00');
INSERT INTO public.allowances VALUES ('reviews', '1c363eaa398119d758f60351d8fe373c', 1, '2026-12-25 10:44:05.75041+00');
INSERT INTO public.bands VALUES ('all/2026-12-25', 912, 1);
INSERT INTO public.bands VALUES ('all/2026-W52', 912, 1);
INSERT INTO public.bands VALUES ('all/all', 912, 1);
INSERT INTO public.bands VALUES ('hard/2026-12-25', 912, 1);
INSERT INTO public.bands VALUES ('hard/2026-W52', 912, 1);
INSERT INTO public.bands VALUES ('hard/all', 912, 1);
INSERT INTO public.devices VALUES ('0fa1aacbe1f9e25e78d971a8f660055b5dc7f274aaa3b20af791e1c2cc9175d4', 2, '2026-12-25 09:44:05.608+00');
INSERT INTO public.devices VALUES ('1b68e0ffd266b3f4c3a78aa701f1f8f35dad1863ea048edbec56e67ef1b5d78a', 1, '2026-12-25 09:44:05.618893+00');
INSERT INTO public.devices VALUES ('8c9c54b0ff596387d4bdd75272345fa9e12d14cf5b1cfb32d836852957940e97', NULL, '2026-12-25 09:44:05.738891+00');
INSERT INTO public.gardens VALUES (1, 'Rosé 花園', 'rosé花園', '2e539a71edb7c148742eeac5d31097683b789c308aa3cce04efde019452c03f8', false, '2026-12-25 09:44:02.393726+00');
INSERT INTO public.gardens VALUES (2, 'Rude Word', 'rudeword', '8880855a5a00ce399603161ae5f1f69855202037eb76d6c20e5cf9aa93b4434c', true, '2026-12-25 09:44:02.475166+00');
INSERT INTO public.hands VALUES ('182a37a95c4c7cd15c2054e1eee03bac', 1, 'take,discard KS,draw,discard KD,draw,discard QH,draw,discard QD,draw,discard 9H,draw,discard TH,draw,discard 6H,draw,discard QS,draw,discard JH,draw,discard TS,draw,knock 8S');
INSERT INTO public.hands VALUES ('182a37a95c4c7cd15c2054e1eee03bac', 2, 'pass,take,discard KD,draw,discard QH,draw,discard KH,draw,discard 9C,draw,discard KS,draw,discard 7C,take,discard JC,take,discard 5D,draw,discard 9D,draw,discard 8S,take,discard 6S,draw,discard TH,draw,knock 3S');
INSERT INTO public.hands VALUES ('182a37a95c4c7cd15c2054e1eee03bac', 3, 'pass,take,discard 9H,draw,discard 7C,draw,discard JH,draw,discard 6C,draw,discard JC,draw,discard 6D,draw,discard JD,draw,discard 5D,draw,discard TC,draw,discard 5H,draw,discard 7D,draw,discard TS,take,discard 7H,draw,discard 6S,draw,discard TH,draw,discard 7S,draw,discard 4H,draw,discard 9S,take,discard 4C,take,knock 4S');
INSERT INTO public.hands VALUES ('625cd9ff022a7420c293ae0d7af58971', 1, 'pass,pass,draw,discard QD,draw,discard TC,draw,discard QC,draw,discard JD,draw,discard 9C,draw,discard QS,draw,discard KH,draw,discard KS,draw,discard 8S,draw,discard 8D,draw,discard KD,draw,discard 7C,draw,discard 5S,draw,discard JS,draw,discard 8C,draw,discard QH,draw,discard KC,draw,discard TS,draw,knock 3C');
INSERT INTO public.hands VALUES ('625cd9ff022a7420c293ae0d7af58971', 2, 'pass,take,discard KD,draw,discard QD,draw,discard TS,draw,discard TD,draw,discard TC,draw,discard JD,draw,discard 8C,take,discard TH,draw,discard QC,draw,discard KH,draw,discard 9S,draw,discard KS,draw,knock 6H');
INSERT INTO public.hands VALUES ('625cd9ff022a7420c293ae0d7af58971', 3, 'pass,take,discard JH,draw,discard QD,draw,discard KH,draw,discard QH,draw,discard TS,draw,discard QC,draw,discard JS,draw,discard TC,draw,discard 6H,draw,discard 9C,draw,knock 5D');
INSERT INTO public.hands VALUES ('625cd9ff022a7420c293ae0d7af58971', 4, 'pass,pass,draw,discard QC,draw,discard QH,draw,discard KH,take,discard JC,draw,discard TS,draw,discard QS,draw,discard 9H,draw,discard TH,draw,discard 8D,draw,discard JS,draw,discard 8S,draw,discard 9C,take,discard 6H,draw,discard JH,draw,discard 8H,draw,discard 7S,draw,knock 5D');
INSERT INTO public.hands VALUES ('625cd9ff022a7420c293ae0d7af58971', 5, 'pass,take,discard KH,take,discard QD,draw,discard 7D,draw,discard JH,draw,discard 7H,draw,discard TH,draw,knock 4H');
INSERT INTO public.hands VALUES ('03c76f928735083d3902cc1af0bf6b45', 1, 'pass,pass,draw,discard KS,draw,discard QC,draw,discard 8C,draw,discard KC,draw,discard 9S,draw,discard TD,draw,discard TC,draw,discard JD,draw,discard 8D,draw,discard 9C,draw,discard TS,draw,discard 8S,draw,discard 6D,draw,discard 7D,draw,discard 7S,draw,knock 4D');
INSERT INTO public.hands VALUES ('442e52b018fd986f442d21287f53c3a1', 1, 'pass,take,discard KC,draw,discard KD,draw,discard JD,draw,discard TC,take,discard QS,draw,discard 5S,draw,discard 9S,draw,discard 8C,draw,discard 7C,take,discard 5D,draw,knock 7D');
INSERT INTO public.hands VALUES ('442e52b018fd986f442d21287f53c3a1', 2, 'pass,pass,draw,discard TD,draw,discard KS,take,discard TH,draw,discard TC,draw,discard TS,draw,knock 8C');
INSERT INTO public.hands VALUES ('442e52b018fd986f442d21287f53c3a1', 3, 'pass,pass,draw,discard KS,draw,discard KC,draw,discard QH,draw,discard TD,take,discard 7S,take,discard JD,draw,discard 9C,draw,discard QS,draw,discard 5C,draw,discard 8C,draw,discard 5D,draw,discard KD,draw,discard QD,draw,discard 6C,draw,discard JS,draw,discard 6D,draw,discard JC,draw,discard 5S,draw,discard QC,draw,discard 8S,draw,discard 5H,draw,discard 6S,draw,discard 6H,draw,discard 8D,draw,discard AH,take,knock 4D');
INSERT INTO public.hands VALUES ('442e52b018fd986f442d21287f53c3a1', 4, 'pass,pass,draw,discard KC,take,discard TS,draw,discard TH,draw,discard 8H,draw,discard QH,draw,knock QD');
INSERT INTO public.hands VALUES ('442e52b018fd986f442d21287f53c3a1', 5, 'pass,pass,draw,discard QH,draw,discard QD,draw,discard TH,draw,discard KD,draw,discard JS,draw,discard 8D,take,discard 9S,draw,discard TS,draw,knock 9C');
INSERT INTO public.hands VALUES ('442e52b018fd986f442d21287f53c3a1', 6, 'pass,pass,draw,discard TC,draw,discard 9D,draw,discard JD,take,discard 7H,draw,discard QD,draw,discard 8H,draw,discard KS,draw,discard 6H,draw,discard 9H,draw,discard 9C,take,discard 9S,draw,discard 6D,draw,discard 7S,draw,knock 5D');
INSERT INTO public.hands VALUES ('39b5a1fc5633225163e47857d82aedf7', 1, 'pass,take,discard KC,draw,discard KD,draw,discard JD,draw,discard TC,take,discard QS,draw,discard 5S,draw,discard 9S,draw,discard 8C,draw,discard 7C,take,discard 5D,draw,knock 7D');
INSERT INTO public.hands VALUES ('39b5a1fc5633225163e47857d82aedf7', 2, 'pass,pass,draw,discard TD,draw,discard KS,take,discard TH,draw,discard TC,draw,discard TS,draw,knock 8C');
INSERT INTO public.hands VALUES ('39b5a1fc5633225163e47857d82aedf7', 3, 'pass,pass,draw,discard KS,draw,discard KC,draw,discard QH,draw,discard TD,take,discard 7S,take,discard JD,draw,discard 9C,draw,discard QS,draw,discard 5C,draw,discard 8C,draw,discard 5D,draw,discard KD,draw,discard QD,draw,discard 6C,draw,discard JS,draw,discard 6D,draw,discard JC,draw,discard 5S,draw,discard QC,draw,discard 8S,draw,discard 5H,draw,discard 6S,draw,discard 6H,draw,discard 8D,draw,discard AH,take,knock 4D');
INSERT INTO public.hands VALUES ('39b5a1fc5633225163e47857d82aedf7', 4, 'pass,pass,draw,discard KC,take,discard TS,draw,discard TH,draw,discard 8H,draw,discard QH,draw,knock QD');
INSERT INTO public.hands VALUES ('39b5a1fc5633225163e47857d82aedf7', 5, 'pass,pass,draw,discard QH,draw,discard QD,draw,discard TH,draw,discard KD,draw,discard JS,draw,discard 8D,take,discard 9S,draw,discard TS,draw,knock 9C');
INSERT INTO public.hands VALUES ('39b5a1fc5633225163e47857d82aedf7', 6, 'pass,pass,draw,discard TC,draw,discard 9D,draw,discard JD,take,discard 7H,draw,discard QD,draw,discard 8H,draw,discard KS,draw,discard 6H,draw,discard 9H,draw,discard 9C,take,discard 9S,draw,discard 6D,draw,discard 7S,draw,knock 5D');
INSERT INTO public.hands VALUES ('31de84e74ac9d672a99ffb209da6d981', 1, 'pass,take,discard KC,draw,discard KD,draw,discard JD,draw,discard TC,take,discard QS,draw,discard 5S,draw,discard 9S,draw,discard 8C,draw,discard 7C,take,discard 5D,draw,knock 7D');
INSERT INTO public.matches VALUES ('03c76f928735083d3902cc1af0bf6b45', '1b68e0ffd266b3f4c3a78aa701f1f8f35dad1863ea048edbec56e67ef1b5d78a', 'easy', 'easy-0', 'classic', '0000000000000000000000000000000000000000000000000000000000000000', 'undercut PLAYER 25', 'pass,pass,draw,discard TC,draw,discard QC,draw,discard TD,draw,discard KD,draw,discard 9D,draw,discard TS,draw,discard 9H,take,discard JD,draw,discard 9S,draw,discard KC,draw,discard JS,draw,discard 7C,take,discard 8S,take,knock 4D', 'cut', 50, 34, false, true, '2026-12-25 09:44:04.03875+00');
INSERT INTO public.matches VALUES ('182a37a95c4c7cd15c2054e1eee03bac', '1b68e0ffd266b3f4c3a78aa701f1f8f35dad1863ea048edbec56e67ef1b5d78a', 'hard', 'hard-0', 'standard', '0000000000000000000000000000000000000000000000000000000000000019', 'knock PLAYER 35,gin PLAYER 42,knock PLAYER 5', 'take,discard KH,draw,discard KC,draw,discard QH,draw,discard JH,draw,discard JC,draw,discard 8H,draw,discard 9H,draw,discard 6H,draw,discard 9S,take,knock 6S', 'cut', 100, 61, false, true, '2026-12-25 09:44:03.028392+00');
INSERT INTO public.matches VALUES ('39b5a1fc5633225163e47857d82aedf7', '0fa1aacbe1f9e25e78d971a8f660055b5dc7f274aaa3b20af791e1c2cc9175d4', 'easy', 'easy-0', 'standard', '0000000000000000000000000000000000000000000000000000000000000018', 'knock BOT 4,knock PLAYER 32,knock BOT 2,knock PLAYER 20,knock PLAYER 34,knock PLAYER 10', 'pass,pass,draw,discard KD,draw,discard TC,take,discard 9H,draw,discard QD,draw,discard 8S,draw,discard QS,draw,knock TS', 'cut', 100, 94, false, true, '2026-12-25 09:44:05.607557+00');
INSERT INTO public.matches VALUES ('31de84e74ac9d672a99ffb209da6d981', '1b68e0ffd266b3f4c3a78aa701f1f8f35dad1863ea048edbec56e67ef1b5d78a', 'easy', 'easy-0', 'standard', '0000000000000000000000000000000000000000000000000000000000000018', 'knock BOT 4', 'pass', 'cut', 100, 13, false, false, '2026-12-25 09:44:05.72972+00');
INSERT INTO public.matches VALUES ('625cd9ff022a7420c293ae0d7af58971', '1b68e0ffd266b3f4c3a78aa701f1f8f35dad1863ea048edbec56e67ef1b5d78a', 'easy', 'easy-0', 'standard', '000000000000000000000000000000000000000000000000000000000000000b', 'knock PLAYER 21,knock PLAYER 29,knock BOT 23,knock BOT 6,knock BOT 27', 'pass,pass,draw,discard JD,draw,discard QC,draw,knock TS', 'cut', 100, 79, false, true, '2026-12-25 09:44:03.714596+00');
INSERT INTO public.matches VALUES ('8bfca11227649575a0b282055340336f', '8c9c54b0ff596387d4bdd75272345fa9e12d14cf5b1cfb32d836852957940e97', 'expert', 'expert-0', 'standard', 'cca8c27dd2153e1dd3e7bac489e89341e80fe815ce918374c83bd1972fa50ec4', '', '', NULL, 100, 0, false, false, '2026-12-25 09:44:05.740356+00');
INSERT INTO public.matches VALUES ('2ea9f00c1af9f4a12df3035be5f6023c', '1b68e0ffd266b3f4c3a78aa701f1f8f35dad1863ea048edbec56e67ef1b5d78a', 'easy', 'easy-0', 'standard', 'ada061051fda9f0bee4a0ed9ba383cac26f7872fe797f332e0ee902043ce13f7', '', '', '', 100, 2, true, true, '2026-12-25 09:44:03.743801+00');
INSERT INTO public.matches VALUES ('442e52b018fd986f442d21287f53c3a1', '8c9c54b0ff596387d4bdd75272345fa9e12d14cf5b1cfb32d836852957940e97', 'easy', 'easy-0', 'standard', '0000000000000000000000000000000000000000000000000000000000000018', 'knock BOT 4,knock PLAYER 32,knock BOT 2,knock PLAYER 20,knock PLAYER 34,knock PLAYER 10', 'pass,pass,draw,discard KD,draw,discard TC,take,discard 9H,draw,discard QD,draw,discard 8S,draw,discard QS,draw,knock TS', 'cut', 100, 94, false, true, '2026-12-25 09:44:04.843651+00');
INSERT INTO public.results VALUES ('182a37a95c4c7cd15c2054e1eee03bac', '1b68e0ffd266b3f4c3a78aa701f1f8f35dad1863ea048edbec56e67ef1b5d78a', 1, true, true, true, 'hard', 'passed', 918, 106, 0, 1, 0, 0, '2026-12-25 09:44:03.030608+00');
INSERT INTO public.results VALUES ('625cd9ff022a7420c293ae0d7af58971', '1b68e0ffd266b3f4c3a78aa701f1f8f35dad1863ea048edbec56e67ef1b5d78a', 1, true, false, true, 'easy', 'passed', 0, 50, 101, 0, 0, 0, '2026-12-25 09:44:03.717057+00');
INSERT INTO public.results VALUES ('2ea9f00c1af9f4a12df3035be5f6023c', '1b68e0ffd266b3f4c3a78aa701f1f8f35dad1863ea048edbec56e67ef1b5d78a', 1, true, false, true, 'easy', 'passed', 0, 0, 0, 0, 0, 0, '2026-12-25 09:44:03.7457+00');
INSERT INTO public.results VALUES ('03c76f928735083d3902cc1af0bf6b45', '1b68e0ffd266b3f4c3a78aa701f1f8f35dad1863ea048edbec56e67ef1b5d78a', 1, true, true, false, 'easy', 'passed', 0, 62, 0, 0, 1, 0, '2026-12-25 09:44:04.04073+00');
INSERT INTO public.results VALUES ('442e52b018fd986f442d21287f53c3a1', '8c9c54b0ff596387d4bdd75272345fa9e12d14cf5b1cfb32d836852957940e97', NULL, false, true, true, 'easy', 'passed', 334, 109, 6, 0, 0, 0, '2026-12-25 09:44:04.84528+00');
INSERT INTO public.results VALUES ('39b5a1fc5633225163e47857d82aedf7', '0fa1aacbe1f9e25e78d971a8f660055b5dc7f274aaa3b20af791e1c2cc9175d4', 2, true, true, true, 'easy', 'passed', 334, 109, 6, 0, 0, 0, '2026-12-25 09:44:05.609397+00');
INSERT INTO public.reviews VALUES ('182a37a95c4c7cd15c2054e1eee03bac', '0', '{"decisions":[{"hand":1,"move":1,"played":"take","best":"take","loss":0.0,"why":"Take the 7♥: it melds with your 7♦ and 7♠. That can bring your deadwood from 69 down to 45.","mistake":false},{"hand":1,"move":2,"played":"discard KS","best":"discard 4D","loss":0.3125,"why":"Throw the 4♦: no draw would meld it with your other loose cards. Keep the 8♣: it works with your 8♠.","mistake":false},{"hand":1,"move":5,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the K♦ makes no meld with your cards. The stock may hold four cards that would make a new meld.","mistake":false},{"hand":1,"move":6,"played":"discard QH","best":"discard 6H","loss":0.6875,"why":"Throw the 6♥: no draw would meld it with your other loose cards. Keep the 8♣: it works with your 8♠.","mistake":false},{"hand":1,"move":9,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the Q♦ makes no meld with your cards. The stock may hold four cards that would make a new meld.","mistake":false},{"hand":1,"move":10,"played":"discard 9H","best":"discard 6H","loss":1.5,"why":"Throw the 6♥: no draw would meld it with your other loose cards. Keep the 8♣: it works with your 8♠.","mistake":false},{"hand":1,"move":13,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 10♥ makes no meld with your cards. The stock may hold eight cards that would make a new meld.","mistake":false},{"hand":1,"move":14,"played":"discard 6H","best":"discard 6H","loss":0.0,"why":"Throw the 6♥: no draw would meld it with your other loose cards. Keep the 8♣: it works with your 8♠.","mistake":false},{"hand":1,"move":17,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the Q♠ makes no meld with your cards. The stock may hold four cards that would make a new meld.","mistake":false},{"hand":1,"move":18,"played":"discard JH","best":"discard JH","loss":0.0,"why":"Throw the J♥: at 10 it is your highest loose card, and no draw would meld it with your other loose cards.","mistake":false},{"hand":1,"move":21,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 10♠ makes no meld with your cards. The stock may hold four cards that would make a new meld.","mistake":false},{"hand":1,"move":22,"played":"knock 8S","best":"discard 8S","loss":10.375,"why":"Throw the 8♠ and play on: the 4♣, 7♣ or 3♥ would give you gin. You could knock on 8, but would lose the hand if the bot could get down to 8 or less.","mistake":true},{"hand":2,"move":2,"played":"take","best":"take","loss":0.0,"why":"Take the 8♣: it melds with your 8♦ and 8♥. That can bring your deadwood from 68 down to 42.","mistake":false},{"hand":2,"move":3,"played":"discard KD","best":"discard KD","loss":0.0,"why":"Throw the K♦: it is worth 10, and no draw would meld it with your other loose cards.","mistake":false},{"hand":2,"move":6,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the Q♥ makes no meld with your cards. The stock may hold six cards that would make a new meld.","mistake":false},{"hand":2,"move":7,"played":"discard KH","best":"discard KH","loss":0.0,"why":"Throw the K♥: it is worth 10, and no draw would meld it with your other loose cards.","mistake":false},{"hand":2,"move":10,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 9♣ makes no meld with your cards. The stock may hold six cards that would make a new meld.","mistake":false},{"hand":2,"move":11,"played":"discard KS","best":"discard KS","loss":0.0,"why":"Throw the K♠: it is worth 10, and two other kings are gone.","mistake":false},{"hand":2,"move":14,"played":"take","best":"take","loss":0.0,"why":"Take the 7♣: it melds with your 5♣ and 6♣. That can bring your deadwood from 42 down to 21.","mistake":false},{"hand":2,"move":15,"played":"discard JC","best":"discard JC","loss":0.0,"why":"Throw the J♣: at 10 it is your highest loose card, and no draw would meld it with your other loose cards.","mistake":false},{"hand":2,"move":18,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 5♦ would lower your deadwood by 4, but it would cost you a fresh card and show the bot your plan. The stock may hold two cards that would make a new meld.","mistake":false},{"hand":2,"move":19,"played":"discard 9D","best":"discard 6S","loss":0.0625,"why":"Throw the 6♠: no draw would meld it with your other loose cards. Keep the 5♥: it works with your 4♥.","mistake":false},{"hand":2,"move":22,"played":"take","best":"take","loss":0.0,"why":"Take the 8♠: it melds with your 8♣, 8♦ and 8♥. That can bring your deadwood from 18 down to 12.","mistake":false},{"hand":2,"move":23,"played":"discard 6S","best":"discard 6S","loss":0.0,"why":"Throw the 6♠: at 6 it is your highest loose card, and no draw would meld it with your other loose cards. Keep the 5♥: it works with your 4♥.","mistake":false},{"hand":2,"move":26,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 10♥ makes no meld with your cards. The 3♥ or 6♥ would give you gin.","mistake":false},{"hand":2,"move":27,"played":"knock 3S","best":"knock 3S","loss":0.0,"why":"Throw the 3♠ and go gin: your other ten cards are all in melds. Gin earns 25 extra points and cannot be undercut.","mistake":false},{"hand":3,"move":1,"played":"pass","best":"pass","loss":0.0,"why":"Pass: the 3♠ makes no meld with your cards. The stock may hold seven cards that would make a new meld.","mistake":false},{"hand":3,"move":4,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 9♥ makes no meld with your cards. The stock may hold seven cards that would make a new meld.","mistake":false},{"hand":3,"move":5,"played":"discard 7C","best":"discard 7C","loss":0.0,"why":"Throw the 7♣: at 7 it is your highest loose card, and only the 5♣ would meld it with your other loose cards. Keep the 6♣: it works with your 6♦.","mistake":false},{"hand":3,"move":8,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the J♥ makes no meld with your cards. The stock may hold four cards that would make a new meld.","mistake":false},{"hand":3,"move":9,"played":"discard 6C","best":"discard 6C","loss":0.0,"why":"Throw the 6♣: only the 6♥ or 6♠ would meld it with your other loose cards. Keep the 6♦: it works with your 5♦.","mistake":false},{"hand":3,"move":12,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the J♣ makes no meld with your cards. The stock may hold five cards that would make a new meld.","mistake":false},{"hand":3,"move":13,"played":"discard 6D","best":"discard 4S","loss":0.25,"why":"Throw the 4♠: no draw would meld it with your other loose cards. Keep the 6♦: it works with your 5♦.","mistake":false},{"hand":3,"move":16,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the J♦ makes no meld with your cards. The stock may hold three cards that would make a new meld.","mistake":false},{"hand":3,"move":17,"played":"discard 5D","best":"discard 2C","loss":2.25,"why":"Throw the 2♣: no draw would meld it with your other loose cards. Keep the 5♦: it works with your 5♥.","mistake":false},{"hand":3,"move":20,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 10♣ makes no meld with your cards. The stock may hold one card that would make a new meld.","mistake":false},{"hand":3,"move":21,"played":"discard 5H","best":"discard 5H","loss":0.0,"why":"Throw the 5♥: at 5 it is your highest loose card, and only the 4♥ would meld it with your other loose cards. Hold on to the 4♠: the bot may want it, to go with the 3♠ that it took.","mistake":false},{"hand":3,"move":24,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 7♦ makes no meld with your cards. The stock may hold three cards that would make a new meld.","mistake":false},{"hand":3,"move":25,"played":"discard TS","best":"discard TS","loss":0.0,"why":"Throw the 10♠: at 10 it is your highest loose card, and no draw would meld it with your other loose cards.","mistake":false},{"hand":3,"move":28,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 7♥ makes no meld with your cards. The stock may hold three cards that would make a new meld.","mistake":false},{"hand":3,"move":29,"played":"discard 6S","best":"discard 6S","loss":0.0,"why":"Throw the 6♠: at 6 it is your highest loose card, and two other sixes are gone.","mistake":false},{"hand":3,"move":32,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 10♥ makes no meld with your cards. The stock may hold three cards that would make a new meld.","mistake":false},{"hand":3,"move":33,"played":"discard 7S","best":"discard 7S","loss":0.0,"why":"Throw the 7♠: at 7 it is your highest loose card, and the bot cannot meld it.","mistake":false},{"hand":3,"move":36,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 4♥ makes no meld with your cards. The stock may hold three cards that would make a new meld.","mistake":false},{"hand":3,"move":37,"played":"discard 9S","best":"discard 3H","loss":2.0625,"why":"Throw the 3♥: only the 3♦ would meld it with your other loose cards. Hold on to the 9♠: the bot may want it, to go with the 10♠ that it took.","mistake":false},{"hand":3,"move":40,"played":"take","best":"take","loss":0.0,"why":"Take the 4♣: it melds with your 2♣ and 3♣. That can bring your deadwood from 12 down to 3, low enough to knock.","mistake":false},{"hand":3,"move":41,"played":"knock 4S","best":"discard 3H","loss":14.3125,"why":"Throw the 3♥ and play on: the A♣, 5♣, 8♦ or K♠ would give you gin. You could knock on 3, but would lose the hand if the bot could get down to 3 or less.","mistake":true},{"hand":4,"move":3,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the K♥ makes no meld with your cards. The stock may hold three cards that would make a new meld.","mistake":false},{"hand":4,"move":4,"played":"discard KC","best":"discard KC","loss":0.0,"why":"Throw the K♣: it is worth 10, and no draw would meld it with your other loose cards.","mistake":false},{"hand":4,"move":7,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the Q♥ makes no meld with your cards. The stock may hold three cards that would make a new meld.","mistake":false},{"hand":4,"move":8,"played":"discard JH","best":"discard JH","loss":0.0,"why":"Throw the J♥: at 10 it is your highest loose card, and no draw would meld it with your other loose cards.","mistake":false},{"hand":4,"move":11,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the J♣ makes no meld with your cards. The stock may hold four cards that would make a new meld.","mistake":false},{"hand":4,"move":12,"played":"discard 8H","best":"discard 4D","loss":0.625,"why":"Throw the 4♦: no draw would meld it with your other loose cards. Keep the 8♥: it works with your 6♥.","mistake":false},{"hand":4,"move":15,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 9♥ makes no meld with your cards. The stock may hold two cards that would make a new meld.","mistake":false},{"hand":4,"move":16,"played":"discard 6H","best":"discard 3H","loss":1.125,"why":"Throw the 3♥: no draw would meld it with your other loose cards. Keep the 6♥: it works with your 6♠.","mistake":false},{"hand":4,"move":19,"played":"take","best":"take","loss":0.0,"why":"Take the 9♠: it melds with your 10♠, J♠ and Q♠. That can bring your deadwood from 15 down to 9, low enough to knock.","mistake":false},{"hand":4,"move":20,"played":"knock 6S","best":"discard 6S","loss":0.3125,"why":"Throw the 6♠ and play on: the 3♦ would give you gin. You could knock on 9, but would lose the hand if the bot could get down to 9 or less.","mistake":false}],"luck":110.5,"skill":-4.5}', 57, 33.875);
INSERT INTO public.site_values VALUES ('salt', 'b49edebcee6374273cf09294844d1ada06eef2aa4460c676e7e6130579e31af8');
INSERT INTO public.standings VALUES (1, 'hard/2026-12-25', 918, 1, '2026-12-25 09:44:03.030608+00');
INSERT INTO public.standings VALUES (1, 'hard/2026-W52', 918, 1, '2026-12-25 09:44:03.030608+00');
INSERT INTO public.standings VALUES (1, 'hard/all', 918, 1, '2026-12-25 09:44:03.030608+00');
INSERT INTO public.standings VALUES (1, 'all/2026-12-25', 918, 1, '2026-12-25 09:44:03.030608+00');
INSERT INTO public.standings VALUES (1, 'all/2026-W52', 918, 1, '2026-12-25 09:44:03.030608+00');
INSERT INTO public.standings VALUES (1, 'all/all', 918, 1, '2026-12-25 09:44:03.030608+00');
SELECT pg_catalog.setval('public.gardens_id_seq', 2, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.allowances
    ADD CONSTRAINT allowances_pkey PRIMARY KEY (scope, address);
ALTER TABLE ONLY public.bands
    ADD CONSTRAINT bands_pkey PRIMARY KEY (board, lowest);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.gardens
    ADD CONSTRAINT gardens_key_hash_key UNIQUE (key_hash);
ALTER TABLE ONLY public.gardens
    ADD CONSTRAINT gardens_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.gardens
    ADD CONSTRAINT gardens_skeleton_key UNIQUE (skeleton);
ALTER TABLE ONLY public.hands
    ADD CONSTRAINT hands_pkey PRIMARY KEY (match_id, number);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (match_id);
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (match_id);
ALTER TABLE ONLY public.site_values
    ADD CONSTRAINT site_values_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (garden_id, board);
CREATE INDEX ix_devices_garden_id ON public.devices USING btree (garden_id);
CREATE UNIQUE INDEX ix_matches_unfinished ON public.matches USING btree (device_id) WHERE (NOT finished);
CREATE INDEX ix_results_device ON public.results USING btree (device_id, ended_at, level, won);
CREATE INDEX ix_results_garden ON public.results USING btree (garden_id, ended_at, points);
CREATE INDEX ix_standings_order ON public.standings USING btree (board, points DESC, reached_at, garden_id);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_garden_id_fkey FOREIGN KEY (garden_id) REFERENCES public.gardens(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.hands
    ADD CONSTRAINT hands_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_device_id_fkey FOREIGN KEY (device_id) REFERENCES public.devices(id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_device_id_fkey FOREIGN KEY (device_id) REFERENCES public.devices(id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_garden_id_fkey FOREIGN KEY (garden_id) REFERENCES public.gardens(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_garden_id_fkey FOREIGN KEY (garden_id) REFERENCES public.gardens(id);
