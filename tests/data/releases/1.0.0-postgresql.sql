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
INSERT INTO public.allowances VALUES ('gardens', 'c7d450b428ffbe6e14dba65cf8b48fb0', 2, '2026-12-25 08:31:08.949331+00');
INSERT INTO public.allowances VALUES ('matches', 'c7d450b428ffbe6e14dba65cf8b48fb0', 8, '2026-12-25 08:31:09.35268+00');
INSERT INTO public.allowances VALUES ('reviews', 'c7d450b428ffbe6e14dba65cf8b48fb0', 1, '2026-12-25 08:31:19.274532+00');
INSERT INTO public.bands VALUES ('all/2026-12-25', 912, 1);
INSERT INTO public.bands VALUES ('all/2026-W52', 912, 1);
INSERT INTO public.bands VALUES ('all/all', 912, 1);
INSERT INTO public.bands VALUES ('hard/2026-12-25', 912, 1);
INSERT INTO public.bands VALUES ('hard/2026-W52', 912, 1);
INSERT INTO public.bands VALUES ('hard/all', 912, 1);
INSERT INTO public.devices VALUES ('f54fb58d777e6a965a43b22a0e1895edce44bc03a3a8622c1bccc490620d0cee', 2, '2026-12-25 07:31:18.782427+00');
INSERT INTO public.devices VALUES ('c724ba503cbabdd3ad3298dcde29c796b13eb33f290a4756ea54ed9032d19d03', 1, '2026-12-25 07:31:18.81768+00');
INSERT INTO public.devices VALUES ('a5c0e84cbd2938441efd914c15e7694d1fbfbe2ecf4f4fbc739516d56f22f433', NULL, '2026-12-25 07:31:19.236909+00');
INSERT INTO public.gardens VALUES (1, 'Rosé 花園', 'rosé花園', '2d4cbeb7bdeb1947bef4ecc1e626022b21138266b6dcf4df7e0b26be115bcbe0', false, '2026-12-25 07:31:09.082359+00');
INSERT INTO public.gardens VALUES (2, 'Rude Word', 'rudeword', '1fe9c030f6f44cb385c63e50157658703f55a3e258655d4f81463c04b4fe9b9a', true, '2026-12-25 07:31:09.286422+00');
INSERT INTO public.hands VALUES ('2c2d1215bc02f3afb0cc8265a733a109', 1, 'take,discard KS,draw,discard KD,draw,discard QH,draw,discard QD,draw,discard 9H,draw,discard TH,draw,discard 6H,draw,discard QS,draw,discard JH,draw,discard TS,draw,knock 8S');
INSERT INTO public.hands VALUES ('2c2d1215bc02f3afb0cc8265a733a109', 2, 'pass,take,discard KD,draw,discard QH,draw,discard KH,draw,discard 9C,draw,discard KS,draw,discard 7C,take,discard JC,take,discard 5D,draw,discard 9D,draw,discard 8S,take,discard 6S,draw,discard TH,draw,knock 3S');
INSERT INTO public.hands VALUES ('2c2d1215bc02f3afb0cc8265a733a109', 3, 'pass,take,discard 9H,draw,discard 7C,draw,discard JH,draw,discard 6C,draw,discard JC,draw,discard 6D,draw,discard JD,draw,discard 5D,draw,discard TC,draw,discard 5H,draw,discard 7D,draw,discard TS,take,discard 7H,draw,discard 6S,draw,discard TH,draw,discard 7S,draw,discard 4H,draw,discard 9S,take,discard 4C,take,knock 4S');
INSERT INTO public.hands VALUES ('c07339bfdc8da680389e12262787875b', 1, 'pass,pass,draw,discard QD,draw,discard TC,draw,discard QC,draw,discard JD,draw,discard 9C,draw,discard QS,draw,discard KH,draw,discard KS,draw,discard 8S,draw,discard 8D,draw,discard KD,draw,discard 7C,draw,discard 5S,draw,discard JS,draw,discard 8C,draw,discard QH,draw,discard KC,draw,discard TS,draw,knock 3C');
INSERT INTO public.hands VALUES ('c07339bfdc8da680389e12262787875b', 2, 'pass,take,discard KD,draw,discard QD,draw,discard TS,draw,discard TD,draw,discard TC,draw,discard JD,draw,discard 8C,take,discard TH,draw,discard QC,draw,discard KH,draw,discard 9S,draw,discard KS,draw,knock 6H');
INSERT INTO public.hands VALUES ('c07339bfdc8da680389e12262787875b', 3, 'pass,take,discard JH,draw,discard QD,draw,discard KH,draw,discard QH,draw,discard TS,draw,discard QC,draw,discard JS,draw,discard TC,draw,discard 6H,draw,discard 9C,draw,knock 5D');
INSERT INTO public.hands VALUES ('c07339bfdc8da680389e12262787875b', 4, 'pass,pass,draw,discard QC,draw,discard QH,draw,discard KH,take,discard JC,draw,discard TS,draw,discard QS,draw,discard 9H,draw,discard TH,draw,discard 8D,draw,discard JS,draw,discard 8S,draw,discard 9C,take,discard 6H,draw,discard JH,draw,discard 8H,draw,discard 7S,draw,knock 5D');
INSERT INTO public.hands VALUES ('c07339bfdc8da680389e12262787875b', 5, 'pass,take,discard KH,take,discard QD,draw,discard 7D,draw,discard JH,draw,discard 7H,draw,discard TH,draw,knock 4H');
INSERT INTO public.hands VALUES ('bf36237d48d122433551943e429768ee', 1, 'pass,pass,draw,discard KS,draw,discard QC,draw,discard 8C,draw,discard KC,draw,discard 9S,draw,discard TD,draw,discard TC,draw,discard JD,draw,discard 8D,draw,discard 9C,draw,discard TS,draw,discard 8S,draw,discard 6D,draw,discard 7D,draw,discard 7S,draw,knock 4D');
INSERT INTO public.hands VALUES ('d6738b63524b0d734164f595a2c74a10', 1, 'pass,take,discard KC,draw,discard KD,draw,discard JD,draw,discard TC,take,discard QS,draw,discard 5S,draw,discard 9S,draw,discard 8C,draw,discard 7C,take,discard 5D,draw,knock 7D');
INSERT INTO public.hands VALUES ('d6738b63524b0d734164f595a2c74a10', 2, 'pass,pass,draw,discard TD,draw,discard KS,take,discard TH,draw,discard TC,draw,discard TS,draw,knock 8C');
INSERT INTO public.hands VALUES ('d6738b63524b0d734164f595a2c74a10', 3, 'pass,pass,draw,discard KS,draw,discard KC,draw,discard QH,draw,discard TD,take,discard 7S,take,discard JD,draw,discard 9C,draw,discard QS,draw,discard 5C,draw,discard 8C,draw,discard 5D,draw,discard KD,draw,discard QD,draw,discard 6C,draw,discard JS,draw,discard 6D,draw,discard JC,draw,discard 5S,draw,discard QC,draw,discard 8S,draw,discard 5H,draw,discard 6S,draw,discard 6H,draw,discard 8D,draw,discard AH,take,knock 4D');
INSERT INTO public.hands VALUES ('d6738b63524b0d734164f595a2c74a10', 4, 'pass,pass,draw,discard KC,take,discard TS,draw,discard TH,draw,discard 8H,draw,discard QH,draw,knock QD');
INSERT INTO public.hands VALUES ('d6738b63524b0d734164f595a2c74a10', 5, 'pass,pass,draw,discard QH,draw,discard QD,draw,discard TH,draw,discard KD,draw,discard JS,draw,discard 8D,take,discard 9S,draw,discard TS,draw,knock 9C');
INSERT INTO public.hands VALUES ('d6738b63524b0d734164f595a2c74a10', 6, 'pass,pass,draw,discard TC,draw,discard 9D,draw,discard JD,take,discard 7H,draw,discard QD,draw,discard 8H,draw,discard KS,draw,discard 6H,draw,discard 9H,draw,discard 9C,take,discard 9S,draw,discard 6D,draw,discard 7S,draw,knock 5D');
INSERT INTO public.hands VALUES ('166d89d1ec4dadf540c3ddda9186612f', 1, 'pass,take,discard KC,draw,discard KD,draw,discard JD,draw,discard TC,take,discard QS,draw,discard 5S,draw,discard 9S,draw,discard 8C,draw,discard 7C,take,discard 5D,draw,knock 7D');
INSERT INTO public.hands VALUES ('166d89d1ec4dadf540c3ddda9186612f', 2, 'pass,pass,draw,discard TD,draw,discard KS,take,discard TH,draw,discard TC,draw,discard TS,draw,knock 8C');
INSERT INTO public.hands VALUES ('166d89d1ec4dadf540c3ddda9186612f', 3, 'pass,pass,draw,discard KS,draw,discard KC,draw,discard QH,draw,discard TD,take,discard 7S,take,discard JD,draw,discard 9C,draw,discard QS,draw,discard 5C,draw,discard 8C,draw,discard 5D,draw,discard KD,draw,discard QD,draw,discard 6C,draw,discard JS,draw,discard 6D,draw,discard JC,draw,discard 5S,draw,discard QC,draw,discard 8S,draw,discard 5H,draw,discard 6S,draw,discard 6H,draw,discard 8D,draw,discard AH,take,knock 4D');
INSERT INTO public.hands VALUES ('166d89d1ec4dadf540c3ddda9186612f', 4, 'pass,pass,draw,discard KC,take,discard TS,draw,discard TH,draw,discard 8H,draw,discard QH,draw,knock QD');
INSERT INTO public.hands VALUES ('166d89d1ec4dadf540c3ddda9186612f', 5, 'pass,pass,draw,discard QH,draw,discard QD,draw,discard TH,draw,discard KD,draw,discard JS,draw,discard 8D,take,discard 9S,draw,discard TS,draw,knock 9C');
INSERT INTO public.hands VALUES ('166d89d1ec4dadf540c3ddda9186612f', 6, 'pass,pass,draw,discard TC,draw,discard 9D,draw,discard JD,take,discard 7H,draw,discard QD,draw,discard 8H,draw,discard KS,draw,discard 6H,draw,discard 9H,draw,discard 9C,take,discard 9S,draw,discard 6D,draw,discard 7S,draw,knock 5D');
INSERT INTO public.hands VALUES ('8931aed1a3b51d4b2b43b87473ada371', 1, 'pass,take,discard KC,draw,discard KD,draw,discard JD,draw,discard TC,take,discard QS,draw,discard 5S,draw,discard 9S,draw,discard 8C,draw,discard 7C,take,discard 5D,draw,knock 7D');
INSERT INTO public.matches VALUES ('bf36237d48d122433551943e429768ee', 'c724ba503cbabdd3ad3298dcde29c796b13eb33f290a4756ea54ed9032d19d03', 'easy', 'easy-0', 'classic', '0000000000000000000000000000000000000000000000000000000000000000', 'undercut PLAYER 25', 'pass,pass,draw,discard TC,draw,discard QC,draw,discard TD,draw,discard KD,draw,discard 9D,draw,discard TS,draw,discard 9H,take,discard JD,draw,discard 9S,draw,discard KC,draw,discard JS,draw,discard 7C,take,discard 8S,take,knock 4D', 'cut', 50, 34, false, true, '2026-12-25 07:31:13.466088+00');
INSERT INTO public.matches VALUES ('2c2d1215bc02f3afb0cc8265a733a109', 'c724ba503cbabdd3ad3298dcde29c796b13eb33f290a4756ea54ed9032d19d03', 'hard', 'hard-0', 'standard', '0000000000000000000000000000000000000000000000000000000000000019', 'knock PLAYER 35,gin PLAYER 42,knock PLAYER 5', 'take,discard KH,draw,discard KC,draw,discard QH,draw,discard JH,draw,discard JC,draw,discard 8H,draw,discard 9H,draw,discard 6H,draw,discard 9S,take,knock 6S', 'cut', 100, 61, false, true, '2026-12-25 07:31:10.960484+00');
INSERT INTO public.matches VALUES ('166d89d1ec4dadf540c3ddda9186612f', 'f54fb58d777e6a965a43b22a0e1895edce44bc03a3a8622c1bccc490620d0cee', 'easy', 'easy-0', 'standard', '0000000000000000000000000000000000000000000000000000000000000018', 'knock BOT 4,knock PLAYER 32,knock BOT 2,knock PLAYER 20,knock PLAYER 34,knock PLAYER 10', 'pass,pass,draw,discard KD,draw,discard TC,take,discard 9H,draw,discard QD,draw,discard 8S,draw,discard QS,draw,knock TS', 'cut', 100, 94, false, true, '2026-12-25 07:31:18.781601+00');
INSERT INTO public.matches VALUES ('8931aed1a3b51d4b2b43b87473ada371', 'c724ba503cbabdd3ad3298dcde29c796b13eb33f290a4756ea54ed9032d19d03', 'easy', 'easy-0', 'standard', '0000000000000000000000000000000000000000000000000000000000000018', 'knock BOT 4', 'pass', 'cut', 100, 13, false, false, '2026-12-25 07:31:19.202263+00');
INSERT INTO public.matches VALUES ('c07339bfdc8da680389e12262787875b', 'c724ba503cbabdd3ad3298dcde29c796b13eb33f290a4756ea54ed9032d19d03', 'easy', 'easy-0', 'standard', '000000000000000000000000000000000000000000000000000000000000000b', 'knock PLAYER 21,knock PLAYER 29,knock BOT 23,knock BOT 6,knock BOT 27', 'pass,pass,draw,discard JD,draw,discard QC,draw,knock TS', 'cut', 100, 79, false, true, '2026-12-25 07:31:13.113739+00');
INSERT INTO public.matches VALUES ('23c3d2d691c57badd4f8337b4b5c95f6', 'a5c0e84cbd2938441efd914c15e7694d1fbfbe2ecf4f4fbc739516d56f22f433', 'expert', 'expert-0', 'standard', 'be0f5965034f349462c2fb7aed94c705ce31c73f522e3e3ebeb0e7122acb28ff', '', '', NULL, 100, 0, false, false, '2026-12-25 07:31:19.238272+00');
INSERT INTO public.matches VALUES ('973a2b08d6f28c447038df95e2567eb0', 'c724ba503cbabdd3ad3298dcde29c796b13eb33f290a4756ea54ed9032d19d03', 'easy', 'easy-0', 'standard', '1d18213166249d4b8c99c591e988bf68710c3e7c14a23959eccf60fa8d66d5fd', '', '', '', 100, 2, true, true, '2026-12-25 07:31:13.145699+00');
INSERT INTO public.matches VALUES ('d6738b63524b0d734164f595a2c74a10', 'a5c0e84cbd2938441efd914c15e7694d1fbfbe2ecf4f4fbc739516d56f22f433', 'easy', 'easy-0', 'standard', '0000000000000000000000000000000000000000000000000000000000000018', 'knock BOT 4,knock PLAYER 32,knock BOT 2,knock PLAYER 20,knock PLAYER 34,knock PLAYER 10', 'pass,pass,draw,discard KD,draw,discard TC,take,discard 9H,draw,discard QD,draw,discard 8S,draw,discard QS,draw,knock TS', 'cut', 100, 94, false, true, '2026-12-25 07:31:16.321165+00');
INSERT INTO public.results VALUES ('2c2d1215bc02f3afb0cc8265a733a109', 'c724ba503cbabdd3ad3298dcde29c796b13eb33f290a4756ea54ed9032d19d03', 1, true, true, true, 'hard', 'passed', 918, 106, 0, 1, 0, 0, '2026-12-25 07:31:10.962842+00');
INSERT INTO public.results VALUES ('c07339bfdc8da680389e12262787875b', 'c724ba503cbabdd3ad3298dcde29c796b13eb33f290a4756ea54ed9032d19d03', 1, true, false, true, 'easy', 'passed', 0, 50, 101, 0, 0, 0, '2026-12-25 07:31:13.117836+00');
INSERT INTO public.results VALUES ('973a2b08d6f28c447038df95e2567eb0', 'c724ba503cbabdd3ad3298dcde29c796b13eb33f290a4756ea54ed9032d19d03', 1, true, false, true, 'easy', 'passed', 0, 0, 0, 0, 0, 0, '2026-12-25 07:31:13.147333+00');
INSERT INTO public.results VALUES ('bf36237d48d122433551943e429768ee', 'c724ba503cbabdd3ad3298dcde29c796b13eb33f290a4756ea54ed9032d19d03', 1, true, true, false, 'easy', 'passed', 0, 62, 0, 0, 1, 0, '2026-12-25 07:31:13.468054+00');
INSERT INTO public.results VALUES ('d6738b63524b0d734164f595a2c74a10', 'a5c0e84cbd2938441efd914c15e7694d1fbfbe2ecf4f4fbc739516d56f22f433', NULL, false, true, true, 'easy', 'passed', 334, 109, 6, 0, 0, 0, '2026-12-25 07:31:16.325555+00');
INSERT INTO public.results VALUES ('166d89d1ec4dadf540c3ddda9186612f', 'f54fb58d777e6a965a43b22a0e1895edce44bc03a3a8622c1bccc490620d0cee', 2, true, true, true, 'easy', 'passed', 334, 109, 6, 0, 0, 0, '2026-12-25 07:31:18.787868+00');
INSERT INTO public.reviews VALUES ('2c2d1215bc02f3afb0cc8265a733a109', '0', '{"decisions":[{"hand":1,"move":1,"played":"take","best":"take","loss":0.0,"why":"Take the 7♥: it melds with your 7♦ and 7♠. That can bring your deadwood from 69 down to 45.","mistake":false},{"hand":1,"move":2,"played":"discard KS","best":"discard 9H","loss":0.3125,"why":"Throw the 9♥: it is worth 9, and no draw would meld it with your other loose cards. Keep the 8♣: it works with your 8♠.","mistake":false},{"hand":1,"move":5,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the K♦ makes no meld with your cards. Four unseen cards would make a new meld.","mistake":false},{"hand":1,"move":6,"played":"discard QH","best":"discard 6H","loss":0.5625,"why":"Throw the 6♥: no draw would meld it with your other loose cards. Keep the 8♣: it works with your 8♠.","mistake":false},{"hand":1,"move":9,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the Q♦ makes no meld with your cards. Four unseen cards would make a new meld.","mistake":false},{"hand":1,"move":10,"played":"discard 9H","best":"discard 6H","loss":1.5625,"why":"Throw the 6♥: no draw would meld it with your other loose cards. Keep the 8♣: it works with your 8♠.","mistake":false},{"hand":1,"move":13,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 10♥ makes no meld with your cards. Eight unseen cards would make a new meld.","mistake":false},{"hand":1,"move":14,"played":"discard 6H","best":"discard 6H","loss":0.0,"why":"Throw the 6♥: no draw would meld it with your other loose cards. Keep the 8♣: it works with your 8♠.","mistake":false},{"hand":1,"move":17,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the Q♠ makes no meld with your cards. Four unseen cards would make a new meld.","mistake":false},{"hand":1,"move":18,"played":"discard JH","best":"discard JH","loss":0.0,"why":"Throw the J♥: at 10 it is your highest loose card, and no draw would meld it with your other loose cards.","mistake":false},{"hand":1,"move":21,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 10♠ makes no meld with your cards. Four unseen cards would make a new meld.","mistake":false},{"hand":1,"move":22,"played":"knock 8S","best":"discard 8S","loss":18.625,"why":"Throw the 8♠ and play on: the 4♣, 7♣ or 3♥ would give you gin. A knock on 8 is undercut if the bot has 8 or less after its layoffs.","mistake":true},{"hand":2,"move":2,"played":"take","best":"take","loss":0.0,"why":"Take the 8♣: it melds with your 8♦ and 8♥. That can bring your deadwood from 68 down to 42.","mistake":false},{"hand":2,"move":3,"played":"discard KD","best":"discard 9D","loss":0.375,"why":"Throw the 9♦: it is worth 9, and no draw would meld it with your other loose cards.","mistake":false},{"hand":2,"move":6,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the Q♥ makes no meld with your cards. Six unseen cards would make a new meld.","mistake":false},{"hand":2,"move":7,"played":"discard KH","best":"discard KH","loss":0.0,"why":"Throw the K♥: it is worth 10, and no draw would meld it with your other loose cards.","mistake":false},{"hand":2,"move":10,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 9♣ makes no meld with your cards. Six unseen cards would make a new meld.","mistake":false},{"hand":2,"move":11,"played":"discard KS","best":"discard 9D","loss":0.8125,"why":"Throw the 9♦: it is worth 9, and no draw would meld it with your other loose cards.","mistake":false},{"hand":2,"move":14,"played":"take","best":"take","loss":0.0,"why":"Take the 7♣: it melds with your 5♣ and 6♣. That can bring your deadwood from 42 down to 21.","mistake":false},{"hand":2,"move":15,"played":"discard JC","best":"discard 9D","loss":0.0,"why":"Throw the 9♦: it is worth 9, and no draw would meld it with your other loose cards.","mistake":false},{"hand":2,"move":18,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 5♦ would save four points, but the bot would see you take it. Two unseen cards would make a new meld.","mistake":false},{"hand":2,"move":19,"played":"discard 9D","best":"discard 6S","loss":1.75,"why":"Throw the 6♠: no draw would meld it with your other loose cards. Keep the 5♥: it works with your 4♥.","mistake":false},{"hand":2,"move":22,"played":"take","best":"take","loss":0.0,"why":"Take the 8♠: it melds with your 8♣, 8♦ and 8♥. That can bring your deadwood from 18 down to 12.","mistake":false},{"hand":2,"move":23,"played":"discard 6S","best":"discard 6S","loss":0.0,"why":"Throw the 6♠: at 6 it is your highest loose card, and no draw would meld it with your other loose cards. Keep the 5♥: it works with your 4♥.","mistake":false},{"hand":2,"move":26,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 10♥ makes no meld with your cards. The 3♥ or 6♥ would give you gin.","mistake":false},{"hand":2,"move":27,"played":"knock 3S","best":"knock 3S","loss":0.0,"why":"Throw the 3♠ and go gin: your other ten cards are all in melds. Gin earns 25 extra points and cannot be undercut.","mistake":false},{"hand":3,"move":1,"played":"pass","best":"pass","loss":0.0,"why":"Pass: the 3♠ makes no meld with your cards. Seven unseen cards would make a new meld.","mistake":false},{"hand":3,"move":4,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 9♥ makes no meld with your cards. Seven unseen cards would make a new meld.","mistake":false},{"hand":3,"move":5,"played":"discard 7C","best":"discard 5D","loss":0.125,"why":"Throw the 5♦: that leaves 22 deadwood. Keep the 7♣: it works with your 6♣.","mistake":false},{"hand":3,"move":8,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the J♥ makes no meld with your cards. Four unseen cards would make a new meld.","mistake":false},{"hand":3,"move":9,"played":"discard 6C","best":"discard 6C","loss":0.0,"why":"Throw the 6♣: that leaves 19 deadwood. Keep the 6♦: it works with your 5♦.","mistake":false},{"hand":3,"move":12,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the J♣ makes no meld with your cards. Five unseen cards would make a new meld.","mistake":false},{"hand":3,"move":13,"played":"discard 6D","best":"discard 6D","loss":0.0,"why":"Throw the 6♦: at 6 it is your highest loose card, and another six is already gone. Keep the 5♦: it works with your 5♥.","mistake":false},{"hand":3,"move":16,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the J♦ makes no meld with your cards. Three unseen cards would make a new meld.","mistake":false},{"hand":3,"move":17,"played":"discard 5D","best":"discard 2C","loss":1.1875,"why":"Throw the 2♣: no draw would meld it with your other loose cards. Keep the 5♦: it works with your 5♥.","mistake":false},{"hand":3,"move":20,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 10♣ makes no meld with your cards. One unseen card would make a new meld.","mistake":false},{"hand":3,"move":21,"played":"discard 5H","best":"discard 5H","loss":0.0,"why":"Throw the 5♥: at 5 it is your highest loose card, and another five is already gone. Hold on to the 4♠: it could meld with the 3♠ that the bot took.","mistake":false},{"hand":3,"move":24,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 7♦ makes no meld with your cards. Three unseen cards would make a new meld.","mistake":false},{"hand":3,"move":25,"played":"discard TS","best":"discard TS","loss":0.0,"why":"Throw the 10♠: at 10 it is your highest loose card, and no draw would meld it with your other loose cards.","mistake":false},{"hand":3,"move":28,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 7♥ makes no meld with your cards. Three unseen cards would make a new meld.","mistake":false},{"hand":3,"move":29,"played":"discard 6S","best":"discard 6S","loss":0.0,"why":"Throw the 6♠: at 6 it is your highest loose card, and two other sixes are gone.","mistake":false},{"hand":3,"move":32,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 10♥ makes no meld with your cards. Three unseen cards would make a new meld.","mistake":false},{"hand":3,"move":33,"played":"discard 7S","best":"discard 7S","loss":0.0,"why":"Throw the 7♠: at 7 it is your highest loose card, and the bot cannot meld it.","mistake":false},{"hand":3,"move":36,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 4♥ makes no meld with your cards. Three unseen cards would make a new meld.","mistake":false},{"hand":3,"move":37,"played":"discard 9S","best":"discard 9S","loss":0.0,"why":"Throw the 9♠: at 9 it is your highest loose card, and no draw would meld it with your other loose cards.","mistake":false},{"hand":3,"move":40,"played":"take","best":"take","loss":0.0,"why":"Take the 4♣: it melds with your 2♣ and 3♣. That can bring your deadwood from 12 down to 3, low enough to knock.","mistake":false},{"hand":3,"move":41,"played":"knock 4S","best":"discard 3H","loss":10.6875,"why":"Throw the 3♥ and play on: the A♣, 5♣, 8♦ or K♠ would give you gin. A knock on 3 is undercut if the bot has 3 or less after its layoffs.","mistake":true},{"hand":4,"move":3,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the K♥ makes no meld with your cards. Three unseen cards would make a new meld.","mistake":false},{"hand":4,"move":4,"played":"discard KC","best":"discard KC","loss":0.0,"why":"Throw the K♣: it is worth 10, and no draw would meld it with your other loose cards.","mistake":false},{"hand":4,"move":7,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the Q♥ makes no meld with your cards. Three unseen cards would make a new meld.","mistake":false},{"hand":4,"move":8,"played":"discard JH","best":"discard JH","loss":0.0,"why":"Throw the J♥: at 10 it is your highest loose card, and no draw would meld it with your other loose cards.","mistake":false},{"hand":4,"move":11,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the J♣ makes no meld with your cards. Four unseen cards would make a new meld.","mistake":false},{"hand":4,"move":12,"played":"discard 8H","best":"discard 4D","loss":1.0625,"why":"Throw the 4♦: no draw would meld it with your other loose cards. Keep the 8♥: it works with your 6♥.","mistake":false},{"hand":4,"move":15,"played":"draw","best":"draw","loss":0.0,"why":"Draw from the stock: the 9♥ makes no meld with your cards. Two unseen cards would make a new meld.","mistake":false},{"hand":4,"move":16,"played":"discard 6H","best":"discard 6H","loss":0.0,"why":"Throw the 6♥: that leaves 15 deadwood.","mistake":false},{"hand":4,"move":19,"played":"take","best":"take","loss":0.0,"why":"Take the 9♠: it melds with your 10♠, J♠ and Q♠. That can bring your deadwood from 15 down to 9, low enough to knock.","mistake":false},{"hand":4,"move":20,"played":"knock 6S","best":"discard 6S","loss":0.3125,"why":"Throw the 6♠ and play on: the 3♦ would give you gin. A knock on 9 is undercut if the bot has 9 or less after its layoffs.","mistake":false}],"luck":110.5,"skill":-4.5}', 57, 37.375);
INSERT INTO public.site_values VALUES ('salt', '717f8a1c9d64116f31a2eceedd8143dd1bf9e74e03d279eaf81a605a97d631a0');
INSERT INTO public.standings VALUES (1, 'hard/2026-12-25', 918, 1, '2026-12-25 07:31:10.962842+00');
INSERT INTO public.standings VALUES (1, 'hard/2026-W52', 918, 1, '2026-12-25 07:31:10.962842+00');
INSERT INTO public.standings VALUES (1, 'hard/all', 918, 1, '2026-12-25 07:31:10.962842+00');
INSERT INTO public.standings VALUES (1, 'all/2026-12-25', 918, 1, '2026-12-25 07:31:10.962842+00');
INSERT INTO public.standings VALUES (1, 'all/2026-W52', 918, 1, '2026-12-25 07:31:10.962842+00');
INSERT INTO public.standings VALUES (1, 'all/all', 918, 1, '2026-12-25 07:31:10.962842+00');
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
CREATE INDEX ix_results_device ON public.results USING btree (device_id, ended_at);
CREATE INDEX ix_results_garden ON public.results USING btree (garden_id, ended_at);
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
