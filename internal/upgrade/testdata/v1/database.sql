SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE EXTENSION IF NOT EXISTS btree_gist WITH SCHEMA public;
COMMENT ON EXTENSION btree_gist IS 'support for indexing common datatypes in GiST';
CREATE FUNCTION public.announce() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_notify('usher', TG_ARGV[0] || ':' || (to_jsonb(coalesce(NEW, OLD))->>TG_ARGV[1]));
    RETURN NULL;
END $$;
CREATE FUNCTION public.business_day(at timestamp with time zone, time_zone text, day_starts_hour integer) RETURNS date
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (((at AT TIME ZONE time_zone) - make_interval(hours => day_starts_hour)))::date;
CREATE FUNCTION public.log_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    changed jsonb := to_jsonb(NEW);
    booking text := coalesce(changed->>'booking_id', NEW.id);
BEGIN
    INSERT INTO events (type, booking_id, show_id, seat, data)
    SELECT TG_ARGV[0] || '.' || NEW.status, booking, changed->>'show_id', changed->>'seat',
           coalesce(jsonb_object_agg(name, changed->name) FILTER (WHERE changed->>name <> ''), '{}')
    FROM unnest(TG_ARGV[1:]) AS name;
    PERFORM pg_notify('usher', 'booking:' || booking);
    RETURN NULL;
END $$;
CREATE FUNCTION public.log_seat_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF OLD.booking_id IS NOT NULL AND OLD.booking_id IS DISTINCT FROM NEW.booking_id AND NEW.state <> 'available' THEN
        INSERT INTO events (type, booking_id, show_id, seat) VALUES ('seat.lapsed', OLD.booking_id, NEW.show_id, NEW.seat);
    END IF;
    INSERT INTO events (type, booking_id, show_id, seat)
    VALUES ('seat.' || NEW.state, CASE NEW.state WHEN 'available' THEN OLD.booking_id ELSE NEW.booking_id END, NEW.show_id, NEW.seat);
    PERFORM pg_notify('usher', 'show:' || NEW.show_id);
    RETURN NULL;
END $$;
CREATE FUNCTION public.revoke_links() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM tokens WHERE user_id = NEW.customer_id AND booking_id = NEW.id;
    RETURN NULL;
END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.bookings (
    id text NOT NULL,
    reference text NOT NULL,
    customer_id text NOT NULL,
    show_id text NOT NULL,
    channel text NOT NULL,
    status text NOT NULL,
    ended_reason text,
    seats text[] NOT NULL,
    items jsonb NOT NULL,
    total bigint NOT NULL,
    currency text NOT NULL,
    promo_code_id text,
    email text DEFAULT ''::text NOT NULL,
    phone text DEFAULT ''::text NOT NULL,
    language text DEFAULT 'en'::text NOT NULL,
    payment_id text,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    paid_at timestamp with time zone,
    ended_at timestamp with time zone,
    adopt_after timestamp with time zone,
    CONSTRAINT booking_status_known CHECK ((status = ANY (ARRAY['held'::text, 'confirmed'::text, 'expired'::text, 'cancelled'::text]))),
    CONSTRAINT channel_known CHECK ((channel = ANY (ARRAY['online'::text, 'counter'::text]))),
    CONSTRAINT confirmed_booking_is_paid CHECK (((status <> 'confirmed'::text) OR (paid_at IS NOT NULL))),
    CONSTRAINT ended_booking_has_reason CHECK (((ended_reason IS NOT NULL) = (status = ANY (ARRAY['expired'::text, 'cancelled'::text])))),
    CONSTRAINT total_not_negative CHECK ((total >= 0))
);
CREATE TABLE public.queue_places (
    show_id text NOT NULL,
    customer_id text NOT NULL,
    number bigint NOT NULL,
    admitted_at timestamp with time zone,
    admitted_until timestamp with time zone
);
CREATE VIEW public.admissions AS
 SELECT p.show_id,
    p.customer_id,
    p.admitted_until
   FROM public.queue_places p
  WHERE ((p.admitted_until > now()) AND (NOT (EXISTS ( SELECT
           FROM public.bookings b
          WHERE ((b.customer_id = p.customer_id) AND (b.show_id = p.show_id) AND (b.created_at >= p.admitted_at) AND (b.paid_at IS NOT NULL))))));
CREATE TABLE public.payments (
    id text NOT NULL,
    booking_id text NOT NULL,
    provider text NOT NULL,
    terms jsonb NOT NULL,
    description text NOT NULL,
    amount bigint NOT NULL,
    currency text NOT NULL,
    status text DEFAULT 'creating'::text NOT NULL,
    provider_ref text DEFAULT ''::text NOT NULL,
    transaction_ref text DEFAULT ''::text NOT NULL,
    action jsonb,
    paid_amount bigint DEFAULT 0 NOT NULL,
    paid_currency text DEFAULT ''::text NOT NULL,
    paid_at timestamp with time zone,
    assigned_to text,
    trouble text,
    attention_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    finished_at timestamp with time zone,
    recheck_at timestamp with time zone,
    CONSTRAINT assignment_known CHECK ((assigned_to = ANY (ARRAY['tickets'::text, 'return'::text]))),
    CONSTRAINT paid_money_is_assigned CHECK (((status = 'paid'::text) = (assigned_to IS NOT NULL))),
    CONSTRAINT payment_status_known CHECK ((status = ANY (ARRAY['creating'::text, 'open'::text, 'processing'::text, 'paid'::text, 'closed'::text])))
);
CREATE TABLE public.refunds (
    id text NOT NULL,
    booking_id text NOT NULL,
    payment_id text,
    amount bigint NOT NULL,
    fee bigint DEFAULT 0 NOT NULL,
    seats text[] DEFAULT '{}'::text[] NOT NULL,
    reason text NOT NULL,
    status text NOT NULL,
    fingerprint text DEFAULT ''::text NOT NULL,
    provider_key text NOT NULL,
    provider_ref text DEFAULT ''::text NOT NULL,
    accepted boolean DEFAULT false NOT NULL,
    by_hand boolean DEFAULT false NOT NULL,
    note text DEFAULT ''::text NOT NULL,
    trouble text,
    attention_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    finished_at timestamp with time zone,
    recheck_at timestamp with time zone,
    CONSTRAINT fee_not_negative CHECK ((fee >= 0)),
    CONSTRAINT money_goes_back_to_a_payment CHECK (((payment_id IS NOT NULL) OR (amount = 0))),
    CONSTRAINT refund_not_negative CHECK ((amount >= 0)),
    CONSTRAINT refund_status_known CHECK ((status = ANY (ARRAY['pending'::text, 'succeeded'::text, 'failed'::text])))
);
CREATE TABLE public.reversals (
    id text NOT NULL,
    booking_id text NOT NULL,
    payment_id text NOT NULL,
    ref text NOT NULL,
    kind text NOT NULL,
    amount bigint NOT NULL,
    status text DEFAULT 'open'::text NOT NULL,
    note text DEFAULT ''::text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT reversal_status_known CHECK ((status = ANY (ARRAY['open'::text, 'resolved'::text])))
);
CREATE VIEW public.attention AS
 SELECT refunds.booking_id,
    'refund'::text AS kind,
    refunds.id AS subject_id,
    refunds.trouble AS cause,
    refunds.attention_at AS since
   FROM public.refunds
  WHERE ((refunds.status <> 'succeeded'::text) AND (refunds.attention_at <= now()))
UNION ALL
 SELECT payments.booking_id,
    'payment'::text AS kind,
    payments.id AS subject_id,
    payments.trouble AS cause,
    payments.attention_at AS since
   FROM public.payments
  WHERE (payments.attention_at <= now())
UNION ALL
 SELECT reversals.booking_id,
    'reversal'::text AS kind,
    reversals.id AS subject_id,
    format('A %s of %s was made at the provider (%s).'::text, reversals.kind, reversals.amount, reversals.ref) AS cause,
    reversals.created_at AS since
   FROM public.reversals
  WHERE (reversals.status = 'open'::text)
UNION ALL
 SELECT bookings.id AS booking_id,
    'hold'::text AS kind,
    bookings.id AS subject_id,
    'The hold is long past its deadline: no worker seems to be running.'::text AS cause,
    bookings.expires_at AS since
   FROM public.bookings
  WHERE ((bookings.status = 'held'::text) AND (bookings.expires_at < (now() - '00:10:00'::interval)));
CREATE TABLE public.booking_requests (
    id text NOT NULL,
    fingerprint text NOT NULL,
    request jsonb,
    start_by timestamp with time zone NOT NULL,
    refusal jsonb
);
CREATE TABLE public.cinemas (
    id text NOT NULL,
    name text NOT NULL,
    city text NOT NULL,
    time_zone text NOT NULL,
    currency text NOT NULL,
    no_orphan_seats boolean DEFAULT false NOT NULL,
    cleaning_minutes integer DEFAULT 0 NOT NULL,
    sales_close_minutes integer DEFAULT 0 NOT NULL,
    free_refund_minutes integer DEFAULT 120 NOT NULL,
    last_refund_minutes integer DEFAULT 30 NOT NULL,
    refund_fee bigint DEFAULT 0 NOT NULL,
    check_in_minutes integer DEFAULT 60 NOT NULL,
    day_starts_hour integer DEFAULT 6 NOT NULL,
    ticket_types text[] DEFAULT '{adult,child,student,senior}'::text[] NOT NULL,
    price_rules jsonb DEFAULT '[]'::jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    retired_at timestamp with time zone,
    CONSTRAINT refund_fee_not_negative CHECK ((refund_fee >= 0)),
    CONSTRAINT refund_limits_in_order CHECK ((free_refund_minutes >= last_refund_minutes))
);
CREATE TABLE public.events (
    id bigint NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    type text NOT NULL,
    booking_id text,
    show_id text,
    seat text,
    source text DEFAULT COALESCE(NULLIF(current_setting('usher.source'::text, true), ''::text), 'sql'::text) NOT NULL,
    actor_id text DEFAULT NULLIF(current_setting('usher.actor'::text, true), ''::text),
    data jsonb DEFAULT '{}'::jsonb NOT NULL
);
ALTER TABLE public.events ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.goose_db_version (
    id integer NOT NULL,
    version_id bigint NOT NULL,
    is_applied boolean NOT NULL,
    tstamp timestamp without time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.goose_db_version ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.goose_db_version_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.grants (
    user_id text NOT NULL,
    role text NOT NULL,
    cinema_id text,
    CONSTRAINT role_known CHECK ((role = ANY (ARRAY['door'::text, 'cashier'::text, 'operator'::text, 'support'::text, 'admin'::text])))
);
CREATE TABLE public.messages (
    id text DEFAULT replace((gen_random_uuid())::text, '-'::text, ''::text) NOT NULL,
    kind text NOT NULL,
    booking_id text,
    user_id text,
    data jsonb DEFAULT '{}'::jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    read_at timestamp with time zone,
    delivered_at timestamp with time zone,
    adopt_after timestamp with time zone,
    CONSTRAINT message_has_one_owner CHECK (((booking_id IS NULL) <> (user_id IS NULL)))
);
CREATE TABLE public.movies (
    id text NOT NULL,
    title text NOT NULL,
    runtime_minutes integer NOT NULL,
    synopsis text DEFAULT ''::text NOT NULL,
    poster_url text DEFAULT ''::text NOT NULL,
    age_rating text DEFAULT ''::text NOT NULL,
    released_on date,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    retired_at timestamp with time zone,
    CONSTRAINT runtime_positive CHECK ((runtime_minutes > 0))
);
CREATE TABLE public.notices (
    id bigint NOT NULL,
    source text NOT NULL,
    event_id text NOT NULL,
    booking_id text NOT NULL,
    payment_id text NOT NULL,
    refund_id text,
    claim text DEFAULT ''::text NOT NULL,
    received_at timestamp with time zone DEFAULT now() NOT NULL,
    handled_at timestamp with time zone,
    CONSTRAINT notice_source_known CHECK ((source = ANY (ARRAY['webhook'::text, 'refresh'::text, 'reconciler'::text])))
);
ALTER TABLE public.notices ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.notices_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.password_attempts (
    email_hash bytea NOT NULL,
    attempts integer DEFAULT 1 NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.promo_codes (
    id text NOT NULL,
    cinema_id text NOT NULL,
    code text NOT NULL,
    percent_off integer DEFAULT 0 NOT NULL,
    amount_off bigint DEFAULT 0 NOT NULL,
    max_uses integer,
    valid_from timestamp with time zone,
    valid_until timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    retired_at timestamp with time zone,
    CONSTRAINT code_in_capitals CHECK ((code = upper(code))),
    CONSTRAINT one_kind_of_discount CHECK (((((percent_off >= 1) AND (percent_off <= 100)) AND (amount_off = 0)) OR ((percent_off = 0) AND (amount_off > 0))))
);
CREATE TABLE public.sandbox_account (
    only_row boolean DEFAULT true NOT NULL,
    secret text DEFAULT ((gen_random_uuid())::text || (gen_random_uuid())::text) NOT NULL,
    faults jsonb DEFAULT '{}'::jsonb NOT NULL,
    calls bigint DEFAULT 0 NOT NULL,
    CONSTRAINT one_account CHECK (only_row)
);
CREATE TABLE public.sandbox_payments (
    id text NOT NULL,
    status text DEFAULT 'open'::text NOT NULL,
    amount bigint NOT NULL,
    currency text NOT NULL,
    description text NOT NULL,
    return_url text NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    paid bigint DEFAULT 0 NOT NULL,
    paid_at timestamp with time zone,
    refunded bigint DEFAULT 0 NOT NULL,
    pays_late boolean DEFAULT false NOT NULL,
    CONSTRAINT sandbox_refunds_within_paid CHECK (((refunded >= 0) AND (refunded <= paid))),
    CONSTRAINT sandbox_status_known CHECK ((status = ANY (ARRAY['open'::text, 'paid'::text, 'closed'::text])))
);
CREATE TABLE public.sandbox_refunds (
    id text NOT NULL,
    payment_id text NOT NULL,
    amount bigint NOT NULL,
    status text NOT NULL,
    CONSTRAINT sandbox_refund_positive CHECK ((amount > 0)),
    CONSTRAINT sandbox_refund_status_known CHECK ((status = ANY (ARRAY['succeeded'::text, 'failed'::text])))
);
CREATE TABLE public.sandbox_webhooks (
    id bigint NOT NULL,
    event jsonb NOT NULL,
    attempts integer DEFAULT 1 NOT NULL,
    due_at timestamp with time zone DEFAULT (now() + '00:00:15'::interval) NOT NULL
);
ALTER TABLE public.sandbox_webhooks ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.sandbox_webhooks_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.scans (
    ticket_id text NOT NULL,
    user_id text NOT NULL,
    scan_id text NOT NULL,
    answer jsonb NOT NULL
);
CREATE TABLE public.screens (
    id text NOT NULL,
    cinema_id text NOT NULL,
    name text NOT NULL,
    plan jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    retired_at timestamp with time zone
);
CREATE TABLE public.seats (
    screen_id text NOT NULL,
    seat text NOT NULL,
    blocked boolean DEFAULT false NOT NULL
);
CREATE TABLE public.show_seats (
    show_id text NOT NULL,
    seat text NOT NULL,
    state text DEFAULT 'available'::text NOT NULL,
    booking_id text,
    held_until timestamp with time zone,
    block_when_free boolean DEFAULT false NOT NULL,
    CONSTRAINT held_seat_has_deadline CHECK (((held_until IS NOT NULL) = (state = 'held'::text))),
    CONSTRAINT seat_state_known CHECK ((state = ANY (ARRAY['available'::text, 'held'::text, 'sold'::text, 'blocked'::text]))),
    CONSTRAINT taken_seat_has_owner CHECK (((booking_id IS NOT NULL) = (state = ANY (ARRAY['held'::text, 'sold'::text]))))
)
WITH (fillfactor='70');
CREATE TABLE public.shows (
    id text NOT NULL,
    movie_id text NOT NULL,
    screen_id text NOT NULL,
    cinema_id text NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    ends_at timestamp with time zone NOT NULL,
    busy_until timestamp with time zone NOT NULL,
    base_price bigint NOT NULL,
    language text DEFAULT ''::text NOT NULL,
    format text DEFAULT ''::text NOT NULL,
    sales_open_at timestamp with time zone,
    status text DEFAULT 'scheduled'::text NOT NULL,
    cancel_reason text DEFAULT ''::text NOT NULL,
    cancelled_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT base_price_not_negative CHECK ((base_price >= 0)),
    CONSTRAINT show_status_known CHECK ((status = ANY (ARRAY['scheduled'::text, 'paused'::text, 'cancelled'::text]))),
    CONSTRAINT show_times_in_order CHECK (((starts_at < ends_at) AND (ends_at <= busy_until)))
);
CREATE TABLE public.tickets (
    id text NOT NULL,
    booking_id text NOT NULL,
    show_id text NOT NULL,
    seat text NOT NULL,
    price bigint NOT NULL,
    code text NOT NULL,
    status text DEFAULT 'valid'::text NOT NULL,
    refund_id text,
    used_at timestamp with time zone,
    used_by text,
    CONSTRAINT ticket_status_known CHECK ((status = ANY (ARRAY['valid'::text, 'used'::text, 'void'::text]))),
    CONSTRAINT void_ticket_has_refund CHECK (((status = 'void'::text) = (refund_id IS NOT NULL)))
);
CREATE TABLE public.tokens (
    hash bytea NOT NULL,
    user_id text NOT NULL,
    purpose text DEFAULT 'session'::text NOT NULL,
    booking_id text,
    expires_at timestamp with time zone NOT NULL,
    CONSTRAINT link_opens_one_booking CHECK (((booking_id IS NOT NULL) = (purpose = 'link'::text))),
    CONSTRAINT purpose_known CHECK ((purpose = ANY (ARRAY['session'::text, 'link'::text, 'reset'::text])))
);
CREATE TABLE public.users (
    id text NOT NULL,
    email text,
    name text DEFAULT ''::text NOT NULL,
    password_hash text,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.waiting_rooms (
    show_id text NOT NULL,
    admit_per_minute integer NOT NULL,
    max_active integer NOT NULL,
    admission_seconds integer NOT NULL,
    issued bigint DEFAULT 0 NOT NULL,
    called bigint DEFAULT 0 NOT NULL,
    lobby_end bigint DEFAULT 0 NOT NULL,
    numbering uuid DEFAULT gen_random_uuid() NOT NULL,
    next_admission_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT admission_positive CHECK ((admission_seconds > 0)),
    CONSTRAINT max_active_positive CHECK ((max_active > 0)),
    CONSTRAINT only_issued_numbers_are_called CHECK ((called <= issued)),
    CONSTRAINT rate_positive CHECK ((admit_per_minute > 0))
);
INSERT INTO public.booking_requests VALUES
	('a6qu3om72gcb6znnoqt4j5kppp', 'fingerprint', NULL, '2026-12-25 11:08:28.165841+00', NULL),
	('gl3giaxguhxqejpgiwotwinmyt', 'fingerprint', NULL, '2026-12-25 11:08:28.194704+00', NULL),
	('6ipuhuoqkhmoume5467clpeee6', 'fingerprint', NULL, '2026-12-25 11:08:28.233269+00', NULL),
	('ehutwsvytuno74khbszqyombye', 'fingerprint', NULL, '2026-12-25 11:08:28.270188+00', NULL),
	('tbjef3co4d6xdmc5ney4wkhkem', 'fingerprint', NULL, '2026-12-25 11:08:28.304466+00', NULL),
	('dfr47kg4qcn4obhgzbzifks3li', 'fingerprint', NULL, '2026-12-25 11:08:28.319379+00', NULL),
	('noocaab7bemzksv72y5w6b5qaq', 'fingerprint', NULL, '2026-12-25 11:08:28.336222+00', NULL);
INSERT INTO public.bookings VALUES
	('a6qu3om72gcb6znnoqt4j5kppp', 'KN2H-DGTW', 'je73ocbvsan73n4xd56vdfugnm', 'nxxsbjcg7t5ff52uez3pzdfd46', 'online', 'held', NULL, '{A1,A2}', '[{"seat": "A1", "type": "adult", "price": 4500}, {"seat": "A2", "type": "adult", "price": 4500}]', 9000, 'CNY', NULL, 'kim@example.com', '', 'en', '3xqkah74qstornmk5tnc36nrfd', '2026-12-25 10:08:28.174805+00', '2076-12-12 10:08:28.174805+00', NULL, NULL, NULL),
	('gl3giaxguhxqejpgiwotwinmyt', '10DE-BXJD', 'je73ocbvsan73n4xd56vdfugnm', 'nxxsbjcg7t5ff52uez3pzdfd46', 'online', 'confirmed', NULL, '{G1,G2}', '[{"seat": "G1", "type": "adult", "price": 4050}, {"seat": "G2", "type": "adult", "price": 4050}]', 8100, 'CNY', 'hb3g67lmbs6llaks4frhwksjjw', 'kim@example.com', '', 'en', '4y7zqinklaraplqfikjzittl4c', '2026-12-25 10:08:28.203257+00', '2026-12-25 10:16:28.203257+00', '2026-12-25 10:08:28.203257+00', NULL, NULL),
	('6ipuhuoqkhmoume5467clpeee6', 'QPN2-XFFH', 'je73ocbvsan73n4xd56vdfugnm', 'nxxsbjcg7t5ff52uez3pzdfd46', 'online', 'confirmed', NULL, '{B1,B2}', '[{"seat": "B1", "type": "adult", "price": 4500}, {"seat": "B2", "type": "adult", "price": 4500}]', 9000, 'CNY', NULL, 'kim@example.com', '', 'en', '7xquvf7hytposzlwqetp42im7s', '2026-12-25 10:08:28.238628+00', '2026-12-25 10:16:28.238628+00', '2026-12-25 10:08:28.238628+00', NULL, NULL),
	('ehutwsvytuno74khbszqyombye', 'T0H8-Z78B', 'je73ocbvsan73n4xd56vdfugnm', 'nxxsbjcg7t5ff52uez3pzdfd46', 'online', 'cancelled', 'refunded', '{C1}', '[{"seat": "C1", "type": "adult", "price": 4500}]', 4500, 'CNY', NULL, 'kim@example.com', '', 'en', 'ljebsbdqrnbct67ujbbrsvqncy', '2026-12-25 10:08:28.274657+00', '2026-12-25 10:16:28.274657+00', '2026-12-25 10:08:28.274657+00', '2026-12-25 10:08:28.291875+00', NULL),
	('tbjef3co4d6xdmc5ney4wkhkem', 'RGY2-ZBC0', 'je73ocbvsan73n4xd56vdfugnm', 'nxxsbjcg7t5ff52uez3pzdfd46', 'online', 'cancelled', 'customer', '{D1}', '[{"seat": "D1", "type": "adult", "price": 4500}]', 4500, 'CNY', NULL, 'kim@example.com', '', 'en', 'ywkmq5wpaaqnbd5r4ua7sdlajs', '2026-12-25 10:08:28.306455+00', '2026-12-25 10:16:28.306455+00', NULL, '2026-12-25 10:08:28.314611+00', NULL),
	('dfr47kg4qcn4obhgzbzifks3li', 'BGZY-KK9D', 'je73ocbvsan73n4xd56vdfugnm', 'nxxsbjcg7t5ff52uez3pzdfd46', 'online', 'expired', 'timeout', '{E1}', '[{"seat": "E1", "type": "adult", "price": 4500}]', 4500, 'CNY', NULL, 'kim@example.com', '', 'en', 'hhfho5fmsxeg2uyhgnckl6zdq4', '2026-12-25 09:59:28.321249+00', '2026-12-25 10:07:28.321249+00', NULL, '2026-12-25 10:08:28.33176+00', NULL),
	('noocaab7bemzksv72y5w6b5qaq', 'MXS5-2P0A', 'je73ocbvsan73n4xd56vdfugnm', 'nxxsbjcg7t5ff52uez3pzdfd46', 'online', 'expired', 'timeout', '{F1}', '[{"seat": "F1", "type": "adult", "price": 4500}]', 4500, 'CNY', NULL, 'kim@example.com', '', 'en', 'ifefsincms7f7tfwbhzmmor2nx', '2026-12-25 09:59:28.337502+00', '2026-12-25 10:07:28.337502+00', NULL, '2026-12-25 10:08:28.344816+00', NULL);
INSERT INTO public.cinemas VALUES
	('jr6hgmnkd2g5ljstgatwmn3rzn', 'Lantern', 'Shanghai', 'Asia/Shanghai', 'CNY', false, 0, 0, 120, 30, 0, 60, 6, '{adult,child,student,senior}', '[]', '2026-12-25 10:08:27.633961+00', NULL);
INSERT INTO public.events OVERRIDING SYSTEM VALUE VALUES
	(1, '2026-12-25 10:08:28.176243+00', 'booking.held', 'a6qu3om72gcb6znnoqt4j5kppp', 'nxxsbjcg7t5ff52uez3pzdfd46', NULL, 'sql', NULL, '{"seats": ["A1", "A2"], "total": 9000}'),
	(2, '2026-12-25 10:08:28.177263+00', 'seat.held', 'a6qu3om72gcb6znnoqt4j5kppp', 'nxxsbjcg7t5ff52uez3pzdfd46', 'A1', 'sql', NULL, '{}'),
	(3, '2026-12-25 10:08:28.177399+00', 'seat.held', 'a6qu3om72gcb6znnoqt4j5kppp', 'nxxsbjcg7t5ff52uez3pzdfd46', 'A2', 'sql', NULL, '{}'),
	(4, '2026-12-25 10:08:28.182132+00', 'payment.creating', 'a6qu3om72gcb6znnoqt4j5kppp', NULL, NULL, 'sql', NULL, '{"id": "3xqkah74qstornmk5tnc36nrfd", "amount": 9000, "provider": "sandbox"}'),
	(5, '2026-12-25 10:08:28.185482+00', 'payment.open', 'a6qu3om72gcb6znnoqt4j5kppp', NULL, NULL, 'sql', NULL, '{"id": "3xqkah74qstornmk5tnc36nrfd", "amount": 9000, "provider": "sandbox"}'),
	(6, '2026-12-25 10:08:28.203988+00', 'booking.held', 'gl3giaxguhxqejpgiwotwinmyt', 'nxxsbjcg7t5ff52uez3pzdfd46', NULL, 'sql', NULL, '{"seats": ["G1", "G2"], "total": 8100}'),
	(7, '2026-12-25 10:08:28.20443+00', 'seat.held', 'gl3giaxguhxqejpgiwotwinmyt', 'nxxsbjcg7t5ff52uez3pzdfd46', 'G1', 'sql', NULL, '{}'),
	(8, '2026-12-25 10:08:28.204479+00', 'seat.held', 'gl3giaxguhxqejpgiwotwinmyt', 'nxxsbjcg7t5ff52uez3pzdfd46', 'G2', 'sql', NULL, '{}'),
	(9, '2026-12-25 10:08:28.205896+00', 'payment.creating', 'gl3giaxguhxqejpgiwotwinmyt', NULL, NULL, 'sql', NULL, '{"id": "4y7zqinklaraplqfikjzittl4c", "amount": 8100, "provider": "sandbox"}'),
	(10, '2026-12-25 10:08:28.20814+00', 'payment.open', 'gl3giaxguhxqejpgiwotwinmyt', NULL, NULL, 'sql', NULL, '{"id": "4y7zqinklaraplqfikjzittl4c", "amount": 8100, "provider": "sandbox"}'),
	(11, '2026-12-25 10:08:28.222516+00', 'payment.paid', 'gl3giaxguhxqejpgiwotwinmyt', NULL, NULL, 'sql', NULL, '{"id": "4y7zqinklaraplqfikjzittl4c", "amount": 8100, "paid_at": "2026-12-25T10:08:28.203257+00:00", "provider": "sandbox", "assigned_to": "tickets"}'),
	(12, '2026-12-25 10:08:28.227409+00', 'ticket.valid', 'gl3giaxguhxqejpgiwotwinmyt', 'nxxsbjcg7t5ff52uez3pzdfd46', 'G1', 'sql', NULL, '{"id": "fddfwfs6loqfm6y6xhtpefq7aa"}'),
	(13, '2026-12-25 10:08:28.227726+00', 'ticket.valid', 'gl3giaxguhxqejpgiwotwinmyt', 'nxxsbjcg7t5ff52uez3pzdfd46', 'G2', 'sql', NULL, '{"id": "5yisjvn6je5lm76kcop6l4l7pg"}'),
	(14, '2026-12-25 10:08:28.227782+00', 'seat.sold', 'gl3giaxguhxqejpgiwotwinmyt', 'nxxsbjcg7t5ff52uez3pzdfd46', 'G1', 'sql', NULL, '{}'),
	(15, '2026-12-25 10:08:28.227816+00', 'seat.sold', 'gl3giaxguhxqejpgiwotwinmyt', 'nxxsbjcg7t5ff52uez3pzdfd46', 'G2', 'sql', NULL, '{}'),
	(16, '2026-12-25 10:08:28.227902+00', 'booking.confirmed', 'gl3giaxguhxqejpgiwotwinmyt', 'nxxsbjcg7t5ff52uez3pzdfd46', NULL, 'sql', NULL, '{"seats": ["G1", "G2"], "total": 8100}'),
	(17, '2026-12-25 10:08:28.238999+00', 'booking.held', '6ipuhuoqkhmoume5467clpeee6', 'nxxsbjcg7t5ff52uez3pzdfd46', NULL, 'sql', NULL, '{"seats": ["B1", "B2"], "total": 9000}'),
	(18, '2026-12-25 10:08:28.240207+00', 'seat.held', '6ipuhuoqkhmoume5467clpeee6', 'nxxsbjcg7t5ff52uez3pzdfd46', 'B1', 'sql', NULL, '{}'),
	(19, '2026-12-25 10:08:28.240253+00', 'seat.held', '6ipuhuoqkhmoume5467clpeee6', 'nxxsbjcg7t5ff52uez3pzdfd46', 'B2', 'sql', NULL, '{}'),
	(20, '2026-12-25 10:08:28.24075+00', 'payment.creating', '6ipuhuoqkhmoume5467clpeee6', NULL, NULL, 'sql', NULL, '{"id": "7xquvf7hytposzlwqetp42im7s", "amount": 9000, "provider": "sandbox"}'),
	(21, '2026-12-25 10:08:28.24437+00', 'payment.open', '6ipuhuoqkhmoume5467clpeee6', NULL, NULL, 'sql', NULL, '{"id": "7xquvf7hytposzlwqetp42im7s", "amount": 9000, "provider": "sandbox"}'),
	(22, '2026-12-25 10:08:28.251192+00', 'payment.paid', '6ipuhuoqkhmoume5467clpeee6', NULL, NULL, 'sql', NULL, '{"id": "7xquvf7hytposzlwqetp42im7s", "amount": 9000, "paid_at": "2026-12-25T10:08:28.238628+00:00", "provider": "sandbox", "assigned_to": "tickets"}'),
	(23, '2026-12-25 10:08:28.252166+00', 'ticket.valid', '6ipuhuoqkhmoume5467clpeee6', 'nxxsbjcg7t5ff52uez3pzdfd46', 'B1', 'sql', NULL, '{"id": "unik6jxvcruqjofnk4ksrtvl62"}'),
	(24, '2026-12-25 10:08:28.252261+00', 'ticket.valid', '6ipuhuoqkhmoume5467clpeee6', 'nxxsbjcg7t5ff52uez3pzdfd46', 'B2', 'sql', NULL, '{"id": "iw5mlisf5dzdxju3f45ywvh24m"}'),
	(25, '2026-12-25 10:08:28.25229+00', 'seat.sold', '6ipuhuoqkhmoume5467clpeee6', 'nxxsbjcg7t5ff52uez3pzdfd46', 'B1', 'sql', NULL, '{}'),
	(26, '2026-12-25 10:08:28.252307+00', 'seat.sold', '6ipuhuoqkhmoume5467clpeee6', 'nxxsbjcg7t5ff52uez3pzdfd46', 'B2', 'sql', NULL, '{}'),
	(27, '2026-12-25 10:08:28.25238+00', 'booking.confirmed', '6ipuhuoqkhmoume5467clpeee6', 'nxxsbjcg7t5ff52uez3pzdfd46', NULL, 'sql', NULL, '{"seats": ["B1", "B2"], "total": 9000}'),
	(28, '2026-12-25 10:08:28.262838+00', 'seat.available', '6ipuhuoqkhmoume5467clpeee6', 'nxxsbjcg7t5ff52uez3pzdfd46', 'B1', 'sql', NULL, '{}'),
	(29, '2026-12-25 10:08:28.26799+00', 'refund.pending', '6ipuhuoqkhmoume5467clpeee6', NULL, NULL, 'sql', NULL, '{"id": "3agrs46c5hqgfvw2hjpnl4kull", "fee": 0, "seats": ["B1"], "amount": 4500, "reason": "staff", "by_hand": false}'),
	(30, '2026-12-25 10:08:28.268944+00', 'ticket.void', '6ipuhuoqkhmoume5467clpeee6', 'nxxsbjcg7t5ff52uez3pzdfd46', 'B1', 'sql', NULL, '{"id": "unik6jxvcruqjofnk4ksrtvl62"}'),
	(31, '2026-12-25 10:08:28.275349+00', 'booking.held', 'ehutwsvytuno74khbszqyombye', 'nxxsbjcg7t5ff52uez3pzdfd46', NULL, 'sql', NULL, '{"seats": ["C1"], "total": 4500}'),
	(32, '2026-12-25 10:08:28.27567+00', 'seat.held', 'ehutwsvytuno74khbszqyombye', 'nxxsbjcg7t5ff52uez3pzdfd46', 'C1', 'sql', NULL, '{}'),
	(33, '2026-12-25 10:08:28.276081+00', 'payment.creating', 'ehutwsvytuno74khbszqyombye', NULL, NULL, 'sql', NULL, '{"id": "ljebsbdqrnbct67ujbbrsvqncy", "amount": 4500, "provider": "sandbox"}'),
	(34, '2026-12-25 10:08:28.281246+00', 'payment.open', 'ehutwsvytuno74khbszqyombye', NULL, NULL, 'sql', NULL, '{"id": "ljebsbdqrnbct67ujbbrsvqncy", "amount": 4500, "provider": "sandbox"}'),
	(35, '2026-12-25 10:08:28.285021+00', 'payment.paid', 'ehutwsvytuno74khbszqyombye', NULL, NULL, 'sql', NULL, '{"id": "ljebsbdqrnbct67ujbbrsvqncy", "amount": 4500, "paid_at": "2026-12-25T10:08:28.274657+00:00", "provider": "sandbox", "assigned_to": "tickets"}'),
	(36, '2026-12-25 10:08:28.285764+00', 'ticket.valid', 'ehutwsvytuno74khbszqyombye', 'nxxsbjcg7t5ff52uez3pzdfd46', 'C1', 'sql', NULL, '{"id": "mj7cyz4fzll3gsrblfacldk6ne"}'),
	(37, '2026-12-25 10:08:28.285808+00', 'seat.sold', 'ehutwsvytuno74khbszqyombye', 'nxxsbjcg7t5ff52uez3pzdfd46', 'C1', 'sql', NULL, '{}'),
	(38, '2026-12-25 10:08:28.285862+00', 'booking.confirmed', 'ehutwsvytuno74khbszqyombye', 'nxxsbjcg7t5ff52uez3pzdfd46', NULL, 'sql', NULL, '{"seats": ["C1"], "total": 4500}'),
	(39, '2026-12-25 10:08:28.29363+00', 'seat.available', 'ehutwsvytuno74khbszqyombye', 'nxxsbjcg7t5ff52uez3pzdfd46', 'C1', 'sql', NULL, '{}'),
	(40, '2026-12-25 10:08:28.294297+00', 'refund.pending', 'ehutwsvytuno74khbszqyombye', NULL, NULL, 'sql', NULL, '{"id": "gaqi5bzajh7x6sa7b4veakn6gf", "fee": 0, "seats": ["C1"], "amount": 4500, "reason": "staff", "by_hand": false}'),
	(41, '2026-12-25 10:08:28.294781+00', 'ticket.void', 'ehutwsvytuno74khbszqyombye', 'nxxsbjcg7t5ff52uez3pzdfd46', 'C1', 'sql', NULL, '{"id": "mj7cyz4fzll3gsrblfacldk6ne"}'),
	(42, '2026-12-25 10:08:28.295431+00', 'booking.cancelled', 'ehutwsvytuno74khbszqyombye', 'nxxsbjcg7t5ff52uez3pzdfd46', NULL, 'sql', NULL, '{"seats": ["C1"], "total": 4500, "ended_reason": "refunded"}'),
	(43, '2026-12-25 10:08:28.303203+00', 'refund.succeeded', 'ehutwsvytuno74khbszqyombye', NULL, NULL, 'sql', NULL, '{"id": "gaqi5bzajh7x6sa7b4veakn6gf", "fee": 0, "seats": ["C1"], "amount": 4500, "reason": "staff", "by_hand": false}'),
	(44, '2026-12-25 10:08:28.306749+00', 'booking.held', 'tbjef3co4d6xdmc5ney4wkhkem', 'nxxsbjcg7t5ff52uez3pzdfd46', NULL, 'sql', NULL, '{"seats": ["D1"], "total": 4500}'),
	(45, '2026-12-25 10:08:28.307046+00', 'seat.held', 'tbjef3co4d6xdmc5ney4wkhkem', 'nxxsbjcg7t5ff52uez3pzdfd46', 'D1', 'sql', NULL, '{}'),
	(46, '2026-12-25 10:08:28.307453+00', 'payment.creating', 'tbjef3co4d6xdmc5ney4wkhkem', NULL, NULL, 'sql', NULL, '{"id": "ywkmq5wpaaqnbd5r4ua7sdlajs", "amount": 4500, "provider": "sandbox"}'),
	(47, '2026-12-25 10:08:28.313436+00', 'payment.open', 'tbjef3co4d6xdmc5ney4wkhkem', NULL, NULL, 'sql', NULL, '{"id": "ywkmq5wpaaqnbd5r4ua7sdlajs", "amount": 4500, "provider": "sandbox"}'),
	(48, '2026-12-25 10:08:28.315038+00', 'seat.available', 'tbjef3co4d6xdmc5ney4wkhkem', 'nxxsbjcg7t5ff52uez3pzdfd46', 'D1', 'sql', NULL, '{}'),
	(49, '2026-12-25 10:08:28.315426+00', 'booking.cancelled', 'tbjef3co4d6xdmc5ney4wkhkem', 'nxxsbjcg7t5ff52uez3pzdfd46', NULL, 'sql', NULL, '{"seats": ["D1"], "total": 4500, "ended_reason": "customer"}'),
	(50, '2026-12-25 10:08:28.318577+00', 'payment.closed', 'tbjef3co4d6xdmc5ney4wkhkem', NULL, NULL, 'sql', NULL, '{"id": "ywkmq5wpaaqnbd5r4ua7sdlajs", "amount": 4500, "provider": "sandbox"}'),
	(51, '2026-12-25 10:08:28.321581+00', 'booking.held', 'dfr47kg4qcn4obhgzbzifks3li', 'nxxsbjcg7t5ff52uez3pzdfd46', NULL, 'sql', NULL, '{"seats": ["E1"], "total": 4500}'),
	(52, '2026-12-25 10:08:28.323862+00', 'seat.held', 'dfr47kg4qcn4obhgzbzifks3li', 'nxxsbjcg7t5ff52uez3pzdfd46', 'E1', 'sql', NULL, '{}'),
	(53, '2026-12-25 10:08:28.324296+00', 'payment.creating', 'dfr47kg4qcn4obhgzbzifks3li', NULL, NULL, 'sql', NULL, '{"id": "hhfho5fmsxeg2uyhgnckl6zdq4", "amount": 4500, "provider": "sandbox"}'),
	(54, '2026-12-25 10:08:28.32541+00', 'payment.open', 'dfr47kg4qcn4obhgzbzifks3li', NULL, NULL, 'sql', NULL, '{"id": "hhfho5fmsxeg2uyhgnckl6zdq4", "amount": 4500, "provider": "sandbox"}'),
	(55, '2026-12-25 10:08:28.333466+00', 'seat.available', 'dfr47kg4qcn4obhgzbzifks3li', 'nxxsbjcg7t5ff52uez3pzdfd46', 'E1', 'sql', NULL, '{}'),
	(56, '2026-12-25 10:08:28.333945+00', 'booking.expired', 'dfr47kg4qcn4obhgzbzifks3li', 'nxxsbjcg7t5ff52uez3pzdfd46', NULL, 'sql', NULL, '{"seats": ["E1"], "total": 4500, "ended_reason": "timeout"}'),
	(57, '2026-12-25 10:08:28.335041+00', 'payment.closed', 'dfr47kg4qcn4obhgzbzifks3li', NULL, NULL, 'sql', NULL, '{"id": "hhfho5fmsxeg2uyhgnckl6zdq4", "amount": 4500, "provider": "sandbox"}'),
	(58, '2026-12-25 10:08:28.337734+00', 'booking.held', 'noocaab7bemzksv72y5w6b5qaq', 'nxxsbjcg7t5ff52uez3pzdfd46', NULL, 'sql', NULL, '{"seats": ["F1"], "total": 4500}'),
	(59, '2026-12-25 10:08:28.338029+00', 'seat.held', 'noocaab7bemzksv72y5w6b5qaq', 'nxxsbjcg7t5ff52uez3pzdfd46', 'F1', 'sql', NULL, '{}'),
	(60, '2026-12-25 10:08:28.33999+00', 'payment.creating', 'noocaab7bemzksv72y5w6b5qaq', NULL, NULL, 'sql', NULL, '{"id": "ifefsincms7f7tfwbhzmmor2nx", "amount": 4500, "provider": "sandbox"}'),
	(61, '2026-12-25 10:08:28.341383+00', 'payment.open', 'noocaab7bemzksv72y5w6b5qaq', NULL, NULL, 'sql', NULL, '{"id": "ifefsincms7f7tfwbhzmmor2nx", "amount": 4500, "provider": "sandbox"}'),
	(62, '2026-12-25 10:08:28.345553+00', 'seat.available', 'noocaab7bemzksv72y5w6b5qaq', 'nxxsbjcg7t5ff52uez3pzdfd46', 'F1', 'sql', NULL, '{}'),
	(63, '2026-12-25 10:08:28.345949+00', 'booking.expired', 'noocaab7bemzksv72y5w6b5qaq', 'nxxsbjcg7t5ff52uez3pzdfd46', NULL, 'sql', NULL, '{"seats": ["F1"], "total": 4500, "ended_reason": "timeout"}'),
	(64, '2026-12-25 10:08:28.347088+00', 'payment.paid', 'noocaab7bemzksv72y5w6b5qaq', NULL, NULL, 'sql', NULL, '{"id": "ifefsincms7f7tfwbhzmmor2nx", "amount": 4500, "paid_at": "2026-12-25T10:08:28.342868+00:00", "provider": "sandbox", "assigned_to": "return"}'),
	(65, '2026-12-25 10:08:28.353687+00', 'refund.pending', 'noocaab7bemzksv72y5w6b5qaq', NULL, NULL, 'sql', NULL, '{"id": "c4e7yxlythvlsymees3n7smlcm", "fee": 0, "seats": [], "amount": 4500, "reason": "late_payment", "by_hand": false}'),
	(66, '2026-12-25 10:08:28.360523+00', 'refund.failed', 'noocaab7bemzksv72y5w6b5qaq', NULL, NULL, 'sql', NULL, '{"id": "c4e7yxlythvlsymees3n7smlcm", "fee": 0, "seats": [], "amount": 4500, "reason": "late_payment", "by_hand": false}');
INSERT INTO public.goose_db_version VALUES
	(1, 0, true, '2026-12-25 10:08:27.055596'),
	(2, 1, true, '2026-12-25 10:08:27.091865'),
	(3, 2, true, '2026-12-25 10:08:27.190912'),
	(4, 3, true, '2026-12-25 10:08:27.212931'),
	(5, 4, true, '2026-12-25 10:08:27.290645'),
	(6, 5, true, '2026-12-25 10:08:27.303334'),
	(7, 6, true, '2026-12-25 10:08:27.313262'),
	(8, 7, true, '2026-12-25 10:08:27.339092'),
	(9, 8, true, '2026-12-25 10:08:27.352534'),
	(10, 9, true, '2026-12-25 10:08:27.401079');
INSERT INTO public.grants VALUES
	('je73ocbvsan73n4xd56vdfugnm', 'door', 'jr6hgmnkd2g5ljstgatwmn3rzn');
INSERT INTO public.messages VALUES
	('c6028198575c45dbb22198c2e611078b', 'booking_confirmed', 'gl3giaxguhxqejpgiwotwinmyt', NULL, '{}', '2026-12-25 10:08:28.223792+00', NULL, NULL, NULL),
	('473611173e394da2bd6527185d9a5bfe', 'booking_confirmed', '6ipuhuoqkhmoume5467clpeee6', NULL, '{}', '2026-12-25 10:08:28.251806+00', NULL, NULL, NULL),
	('821ad21edbfd4a4da5f67621f56d69c3', 'booking_confirmed', 'ehutwsvytuno74khbszqyombye', NULL, '{}', '2026-12-25 10:08:28.285445+00', NULL, NULL, NULL),
	('87ae4825f5d3485d8cc20ef2c2e88ec3', 'booking_refunded', 'ehutwsvytuno74khbszqyombye', NULL, '{"amount": 4500, "reason": "staff", "refund_id": "gaqi5bzajh7x6sa7b4veakn6gf"}', '2026-12-25 10:08:28.302837+00', NULL, NULL, NULL),
	('91a42c542cd1442ebf41eedff33d63e8', 'booking_expired', 'dfr47kg4qcn4obhgzbzifks3li', NULL, '{}', '2026-12-25 10:08:28.334431+00', NULL, NULL, NULL),
	('123e5f34352f458ebf163819b47b5010', 'booking_expired', 'noocaab7bemzksv72y5w6b5qaq', NULL, '{}', '2026-12-25 10:08:28.346192+00', NULL, NULL, NULL);
INSERT INTO public.movies VALUES
	('zbeax6mlypgttt5cemuuo2kmo3', 'Paper Tides', 100, '', '', '', NULL, '2026-12-25 10:08:27.775416+00', NULL);
INSERT INTO public.payments VALUES
	('3xqkah74qstornmk5tnc36nrfd', 'a6qu3om72gcb6znnoqt4j5kppp', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · Tue 3 Dec 18:08 · A1, A2', 9000, 'CNY', 'open', 'ref-3xqkah74qstornmk5tnc36nrfd', '', '{"url": "https://pay.example/3xqkah74qstornmk5tnc36nrfd", "type": "redirect"}', 0, '', NULL, NULL, NULL, NULL, '2026-12-25 10:08:28.174805+00', NULL, NULL),
	('4y7zqinklaraplqfikjzittl4c', 'gl3giaxguhxqejpgiwotwinmyt', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · Tue 3 Dec 18:08 · G1, G2', 8100, 'CNY', 'paid', 'ref-4y7zqinklaraplqfikjzittl4c', 'txn-4y7zqinklaraplqfikjzittl4c', '{"url": "https://pay.example/4y7zqinklaraplqfikjzittl4c", "type": "redirect"}', 8100, 'CNY', '2026-12-25 10:08:28.203257+00', 'tickets', NULL, NULL, '2026-12-25 10:08:28.203257+00', '2026-12-25 10:08:28.21264+00', NULL),
	('7xquvf7hytposzlwqetp42im7s', '6ipuhuoqkhmoume5467clpeee6', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · Tue 3 Dec 18:08 · B1, B2', 9000, 'CNY', 'paid', 'ref-7xquvf7hytposzlwqetp42im7s', 'txn-7xquvf7hytposzlwqetp42im7s', '{"url": "https://pay.example/7xquvf7hytposzlwqetp42im7s", "type": "redirect"}', 9000, 'CNY', '2026-12-25 10:08:28.238628+00', 'tickets', NULL, NULL, '2026-12-25 10:08:28.238628+00', '2026-12-25 10:08:28.247665+00', NULL),
	('ljebsbdqrnbct67ujbbrsvqncy', 'ehutwsvytuno74khbszqyombye', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · Tue 3 Dec 18:08 · C1', 4500, 'CNY', 'paid', 'ref-ljebsbdqrnbct67ujbbrsvqncy', 'txn-ljebsbdqrnbct67ujbbrsvqncy', '{"url": "https://pay.example/ljebsbdqrnbct67ujbbrsvqncy", "type": "redirect"}', 4500, 'CNY', '2026-12-25 10:08:28.274657+00', 'tickets', NULL, NULL, '2026-12-25 10:08:28.274657+00', '2026-12-25 10:08:28.282325+00', NULL),
	('ywkmq5wpaaqnbd5r4ua7sdlajs', 'tbjef3co4d6xdmc5ney4wkhkem', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · Tue 3 Dec 18:08 · D1', 4500, 'CNY', 'closed', 'ref-ywkmq5wpaaqnbd5r4ua7sdlajs', '', '{"url": "https://pay.example/ywkmq5wpaaqnbd5r4ua7sdlajs", "type": "redirect"}', 0, '', NULL, NULL, NULL, NULL, '2026-12-25 10:08:28.306455+00', '2026-12-25 10:08:28.317408+00', '2026-12-25 10:10:28.317408+00'),
	('hhfho5fmsxeg2uyhgnckl6zdq4', 'dfr47kg4qcn4obhgzbzifks3li', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · Tue 3 Dec 18:08 · E1', 4500, 'CNY', 'closed', 'ref-hhfho5fmsxeg2uyhgnckl6zdq4', '', '{"url": "https://pay.example/hhfho5fmsxeg2uyhgnckl6zdq4", "type": "redirect"}', 0, '', NULL, NULL, NULL, NULL, '2026-12-25 10:08:28.321249+00', '2026-12-25 10:08:28.326799+00', '2026-12-25 10:10:28.326799+00'),
	('ifefsincms7f7tfwbhzmmor2nx', 'noocaab7bemzksv72y5w6b5qaq', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · Tue 3 Dec 18:08 · F1', 4500, 'CNY', 'paid', 'ref-ifefsincms7f7tfwbhzmmor2nx', 'txn-ifefsincms7f7tfwbhzmmor2nx', '{"url": "https://pay.example/ifefsincms7f7tfwbhzmmor2nx", "type": "redirect"}', 4500, 'CNY', '2026-12-25 10:08:28.342868+00', 'return', NULL, NULL, '2026-12-25 10:08:28.337502+00', '2026-12-25 10:08:28.343723+00', NULL);
INSERT INTO public.promo_codes VALUES
	('hb3g67lmbs6llaks4frhwksjjw', 'jr6hgmnkd2g5ljstgatwmn3rzn', 'TEN', 10, 0, NULL, NULL, NULL, '2026-12-25 10:08:28.156372+00', NULL);
INSERT INTO public.refunds VALUES
	('3agrs46c5hqgfvw2hjpnl4kull', '6ipuhuoqkhmoume5467clpeee6', '7xquvf7hytposzlwqetp42im7s', 4500, 0, '{B1}', 'staff', 'pending', 'y6svsy6w676cpptwawx5nn1524', '3agrs46c5hqgfvw2hjpnl4kull', '', false, false, '', NULL, NULL, '2026-12-25 10:08:28.254195+00', NULL, NULL),
	('gaqi5bzajh7x6sa7b4veakn6gf', 'ehutwsvytuno74khbszqyombye', 'ljebsbdqrnbct67ujbbrsvqncy', 4500, 0, '{C1}', 'staff', 'succeeded', 'qzhat322ws67198q77j9e2yx7r', 'gaqi5bzajh7x6sa7b4veakn6gf', '', true, false, '', NULL, NULL, '2026-12-25 10:08:28.286521+00', '2026-12-25 10:08:28.300433+00', '2026-12-25 10:10:28.300433+00'),
	('c4e7yxlythvlsymees3n7smlcm', 'noocaab7bemzksv72y5w6b5qaq', 'ifefsincms7f7tfwbhzmmor2nx', 4500, 0, '{}', 'late_payment', 'failed', '', 'c4e7yxlythvlsymees3n7smlcm', '', true, false, '', 'The refund failed. The card is closed.', '2026-12-25 10:08:28.358232+00', '2026-12-25 10:08:28.343723+00', NULL, NULL);
INSERT INTO public.sandbox_account VALUES
	(true, 'c4e2634e-68d0-487c-9cb4-0c5e8dc3d0ce45524b71-fafc-4382-b8e0-95138832a2cf', '{}', 0);
INSERT INTO public.screens VALUES
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'jr6hgmnkd2g5ljstgatwmn3rzn', 'Screen 1', '[{"label": "A", "seats": "SSSSSSSSSSSS"}, {"label": "B", "seats": "SSSSSSSSSSSS"}, {"label": "C", "seats": "SSSSSSSSSSSS"}, {"label": "D", "seats": "SSSSSSSSSSSS"}, {"label": "E", "seats": "SSSSSSSSSSSS"}, {"label": "F", "seats": "SSSSSSSSSSSS"}, {"label": "G", "seats": "CCCC"}]', '2026-12-25 10:08:27.733162+00', NULL);
INSERT INTO public.seats VALUES
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'A1', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'A2', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'A3', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'A4', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'A5', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'A6', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'A7', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'A8', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'A9', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'A10', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'A11', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'A12', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'B1', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'B2', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'B3', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'B4', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'B5', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'B6', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'B7', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'B8', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'B9', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'B10', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'B11', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'B12', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'C1', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'C2', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'C3', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'C4', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'C5', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'C6', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'C7', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'C8', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'C9', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'C10', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'C11', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'C12', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'D1', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'D2', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'D3', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'D4', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'D5', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'D6', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'D7', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'D8', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'D9', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'D10', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'D11', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'D12', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'E1', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'E2', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'E3', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'E4', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'E5', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'E6', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'E7', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'E8', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'E9', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'E10', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'E11', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'E12', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'F1', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'F2', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'F3', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'F4', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'F5', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'F6', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'F7', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'F8', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'F9', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'F10', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'F11', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'F12', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'G1', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'G2', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'G3', false),
	('jhwxbxxqcvv2rtlat2ocqq6jbb', 'G4', false);
INSERT INTO public.show_seats VALUES
	('nxxsbjcg7t5ff52uez3pzdfd46', 'A10', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'A11', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'A12', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'A3', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'A4', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'A5', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'A6', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'A7', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'A8', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'A9', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'B10', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'B11', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'B12', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'B3', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'B4', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'B5', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'B6', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'B7', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'B8', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'B9', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'C10', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'C11', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'C12', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'C2', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'C3', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'C4', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'C5', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'C6', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'C7', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'C8', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'C9', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'D10', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'D11', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'D12', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'D2', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'D3', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'D4', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'D5', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'D6', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'D7', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'D8', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'D9', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'E10', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'E11', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'E12', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'E2', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'E3', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'E4', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'E5', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'E6', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'E7', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'E8', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'E9', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'F10', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'F11', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'F12', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'F2', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'F3', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'F4', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'F5', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'F6', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'F7', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'F8', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'F9', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'G3', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'A1', 'held', 'a6qu3om72gcb6znnoqt4j5kppp', '2076-12-12 10:08:28.174805+00', false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'A2', 'held', 'a6qu3om72gcb6znnoqt4j5kppp', '2076-12-12 10:08:28.174805+00', false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'B1', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'C1', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'G1', 'sold', 'gl3giaxguhxqejpgiwotwinmyt', NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'G2', 'sold', 'gl3giaxguhxqejpgiwotwinmyt', NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'E1', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'B2', 'sold', '6ipuhuoqkhmoume5467clpeee6', NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'D1', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'F1', 'available', NULL, NULL, false),
	('nxxsbjcg7t5ff52uez3pzdfd46', 'G4', 'available', NULL, NULL, false);
INSERT INTO public.shows VALUES
	('nxxsbjcg7t5ff52uez3pzdfd46', 'zbeax6mlypgttt5cemuuo2kmo3', 'jhwxbxxqcvv2rtlat2ocqq6jbb', 'jr6hgmnkd2g5ljstgatwmn3rzn', '2126-12-03 10:08:27+00', '2126-12-03 11:48:27+00', '2126-12-03 11:48:27+00', 4500, '', '', NULL, 'scheduled', '', NULL, '2026-12-25 10:08:27.77611+00');
INSERT INTO public.tickets VALUES
	('fddfwfs6loqfm6y6xhtpefq7aa', 'gl3giaxguhxqejpgiwotwinmyt', 'nxxsbjcg7t5ff52uez3pzdfd46', 'G1', 4050, '3717-CXBQ-CS1J-FS2R', 'valid', NULL, NULL, NULL),
	('5yisjvn6je5lm76kcop6l4l7pg', 'gl3giaxguhxqejpgiwotwinmyt', 'nxxsbjcg7t5ff52uez3pzdfd46', 'G2', 4050, '4DXX-ZPF0-512H-WH14', 'valid', NULL, NULL, NULL),
	('iw5mlisf5dzdxju3f45ywvh24m', '6ipuhuoqkhmoume5467clpeee6', 'nxxsbjcg7t5ff52uez3pzdfd46', 'B2', 4500, '6G15-P7KE-5XDA-Y2T5', 'valid', NULL, NULL, NULL),
	('unik6jxvcruqjofnk4ksrtvl62', '6ipuhuoqkhmoume5467clpeee6', 'nxxsbjcg7t5ff52uez3pzdfd46', 'B1', 4500, '94ES-GEA6-QT84-DSZ9', 'void', '3agrs46c5hqgfvw2hjpnl4kull', NULL, NULL),
	('mj7cyz4fzll3gsrblfacldk6ne', 'ehutwsvytuno74khbszqyombye', 'nxxsbjcg7t5ff52uez3pzdfd46', 'C1', 4500, '5XCD-P6NG-6HKD-P68C', 'void', 'gaqi5bzajh7x6sa7b4veakn6gf', NULL, NULL);
INSERT INTO public.tokens VALUES
	('\x9c7bde36c54158fca23167bf7a5cf4ad36bcbe9881f633ff7299df70ec649795', 'je73ocbvsan73n4xd56vdfugnm', 'session', NULL, '2076-12-12 10:08:28.146302+00');
INSERT INTO public.users VALUES
	('admin-token', NULL, 'Admin token', NULL, '2026-12-25 10:08:27.190912+00'),
	('je73ocbvsan73n4xd56vdfugnm', 'kim@example.com', '', '$argon2id$v=19$m=19456,t=2,p=1$l3RAac0nzLFALFrcKnPPKQ$phBMyGOiZZkaMMFguONcQcZ/Ub/o15lfkBLJ0QDGX3U', '2026-12-25 10:08:28.142588+00'),
	('rhyw2d3y4lpcxmwec4x56hxmpf', NULL, '', NULL, '2026-12-25 10:08:28.164992+00'),
	('nl63ah2ikjwmkwjsjem7zadbv7', NULL, '', NULL, '2026-12-25 10:08:28.194401+00'),
	('ym22gjdquvpmdzizfkg3syuoan', NULL, '', NULL, '2026-12-25 10:08:28.232974+00'),
	('efbvybnjqlr3wrojnuuo7ubcyg', NULL, '', NULL, '2026-12-25 10:08:28.269975+00'),
	('jf5jjathhntbl2lpvi4fd3t2as', NULL, '', NULL, '2026-12-25 10:08:28.304249+00'),
	('cqvu6qmtvt35ib4uia7up2c3dn', NULL, '', NULL, '2026-12-25 10:08:28.319202+00'),
	('7ki7cdpg75lapsscexcw3mwuwe', NULL, '', NULL, '2026-12-25 10:08:28.336044+00');
SELECT pg_catalog.setval('public.events_id_seq', 66, true);
SELECT pg_catalog.setval('public.goose_db_version_id_seq', 10, true);
SELECT pg_catalog.setval('public.notices_id_seq', 1, false);
SELECT pg_catalog.setval('public.sandbox_webhooks_id_seq', 1, false);
ALTER TABLE ONLY public.booking_requests
    ADD CONSTRAINT booking_requests_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.bookings
    ADD CONSTRAINT bookings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.bookings
    ADD CONSTRAINT bookings_reference_key UNIQUE (reference);
ALTER TABLE ONLY public.cinemas
    ADD CONSTRAINT cinemas_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.goose_db_version
    ADD CONSTRAINT goose_db_version_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.movies
    ADD CONSTRAINT movies_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_payment_id_event_id_key UNIQUE (payment_id, event_id);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT one_account_an_email UNIQUE (email);
ALTER TABLE ONLY public.password_attempts
    ADD CONSTRAINT password_attempts_pkey PRIMARY KEY (email_hash);
ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.promo_codes
    ADD CONSTRAINT promo_codes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.queue_places
    ADD CONSTRAINT queue_places_pkey PRIMARY KEY (show_id, customer_id);
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_provider_key_key UNIQUE (provider_key);
ALTER TABLE ONLY public.reversals
    ADD CONSTRAINT reversals_payment_id_ref_key UNIQUE (payment_id, ref);
ALTER TABLE ONLY public.reversals
    ADD CONSTRAINT reversals_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sandbox_account
    ADD CONSTRAINT sandbox_account_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.sandbox_payments
    ADD CONSTRAINT sandbox_payments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sandbox_refunds
    ADD CONSTRAINT sandbox_refunds_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sandbox_webhooks
    ADD CONSTRAINT sandbox_webhooks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.scans
    ADD CONSTRAINT scans_pkey PRIMARY KEY (ticket_id, user_id, scan_id);
ALTER TABLE ONLY public.screens
    ADD CONSTRAINT screens_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (screen_id, seat);
ALTER TABLE ONLY public.show_seats
    ADD CONSTRAINT show_seats_pkey PRIMARY KEY (show_id, seat);
ALTER TABLE ONLY public.shows
    ADD CONSTRAINT shows_do_not_overlap EXCLUDE USING gist (screen_id WITH =, tstzrange(starts_at, busy_until) WITH &&) WHERE ((status <> 'cancelled'::text));
ALTER TABLE ONLY public.shows
    ADD CONSTRAINT shows_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_code_key UNIQUE (code);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.waiting_rooms
    ADD CONSTRAINT waiting_rooms_pkey PRIMARY KEY (show_id);
CREATE INDEX attempts_by_expiry ON public.password_attempts USING btree (expires_at);
CREATE INDEX bookings_by_creation ON public.bookings USING btree (created_at);
CREATE INDEX bookings_by_customer ON public.bookings USING btree (customer_id, created_at, id);
CREATE INDEX bookings_by_email ON public.bookings USING btree (email) WHERE (email <> ''::text);
CREATE INDEX bookings_by_phone ON public.bookings USING btree ("right"(phone, 5)) WHERE (phone <> ''::text);
CREATE INDEX bookings_by_promo_code ON public.bookings USING btree (promo_code_id) WHERE (promo_code_id IS NOT NULL);
CREATE INDEX bookings_by_sale ON public.bookings USING btree (paid_at) WHERE (paid_at IS NOT NULL);
CREATE INDEX bookings_by_show ON public.bookings USING btree (show_id, created_at, id);
CREATE INDEX bookings_held ON public.bookings USING btree (expires_at) WHERE (status = 'held'::text);
CREATE INDEX events_by_booking ON public.events USING btree (booking_id, id);
CREATE INDEX events_by_seat ON public.events USING btree (show_id, seat, id) WHERE (seat IS NOT NULL);
CREATE UNIQUE INDEX grant_unique ON public.grants USING btree (user_id, role, COALESCE(cinema_id, ''::text));
CREATE INDEX messages_by_booking ON public.messages USING btree (booking_id);
CREATE INDEX messages_by_user ON public.messages USING btree (user_id, created_at) WHERE (user_id IS NOT NULL);
CREATE INDEX messages_undelivered ON public.messages USING btree (created_at) WHERE (delivered_at IS NULL);
CREATE INDEX notices_unhandled ON public.notices USING btree (booking_id) WHERE (handled_at IS NULL);
CREATE UNIQUE INDEX one_live_ticket_a_seat ON public.tickets USING btree (show_id, seat) WHERE (status <> 'void'::text);
CREATE UNIQUE INDEX one_payment_buys_the_tickets ON public.payments USING btree (booking_id) WHERE (assigned_to = 'tickets'::text);
CREATE INDEX payments_by_booking ON public.payments USING btree (booking_id);
CREATE INDEX payments_by_provider_ref ON public.payments USING btree (provider_ref);
CREATE INDEX payments_by_transaction ON public.payments USING btree (transaction_ref);
CREATE INDEX payments_in_trouble ON public.payments USING btree (attention_at) WHERE (attention_at IS NOT NULL);
CREATE INDEX payments_returned ON public.payments USING btree (paid_at) WHERE (assigned_to = 'return'::text);
CREATE INDEX payments_to_recheck ON public.payments USING btree (recheck_at) WHERE (recheck_at IS NOT NULL);
CREATE INDEX payments_unfinished ON public.payments USING btree (created_at) WHERE (finished_at IS NULL);
CREATE INDEX places_admitted ON public.queue_places USING btree (show_id, admitted_until) WHERE (admitted_until IS NOT NULL);
CREATE INDEX places_waiting ON public.queue_places USING btree (show_id, number) WHERE (admitted_at IS NULL);
CREATE UNIQUE INDEX promo_code_unique ON public.promo_codes USING btree (cinema_id, code) WHERE (retired_at IS NULL);
CREATE INDEX refunds_by_booking ON public.refunds USING btree (booking_id);
CREATE INDEX refunds_by_creation ON public.refunds USING btree (created_at);
CREATE INDEX refunds_owed ON public.refunds USING btree (created_at) WHERE (status <> 'succeeded'::text);
CREATE INDEX refunds_to_recheck ON public.refunds USING btree (recheck_at) WHERE (recheck_at IS NOT NULL);
CREATE INDEX requests_without_booking ON public.booking_requests USING btree (start_by) WHERE (request IS NOT NULL);
CREATE INDEX reversals_by_booking ON public.reversals USING btree (booking_id);
CREATE INDEX sandbox_late_payers ON public.sandbox_payments USING btree (expires_at) WHERE pays_late;
CREATE INDEX sandbox_webhooks_due ON public.sandbox_webhooks USING btree (due_at);
CREATE INDEX screens_by_cinema ON public.screens USING btree (cinema_id);
CREATE INDEX shows_by_cinema ON public.shows USING btree (cinema_id, starts_at);
CREATE INDEX shows_by_movie ON public.shows USING btree (movie_id, starts_at);
CREATE INDEX shows_by_start ON public.shows USING btree (starts_at, id);
CREATE INDEX tickets_by_booking ON public.tickets USING btree (booking_id);
CREATE INDEX tokens_by_expiry ON public.tokens USING btree (expires_at);
CREATE INDEX tokens_by_user ON public.tokens USING btree (user_id);
CREATE TRIGGER announce AFTER UPDATE OF refusal ON public.booking_requests FOR EACH ROW EXECUTE FUNCTION public.announce('booking', 'id');
CREATE TRIGGER announce AFTER INSERT OR DELETE OR UPDATE ON public.grants FOR EACH ROW EXECUTE FUNCTION public.announce('user', 'user_id');
CREATE TRIGGER announce AFTER DELETE OR UPDATE ON public.shows FOR EACH ROW EXECUTE FUNCTION public.announce('show', 'id');
CREATE TRIGGER announce AFTER DELETE OR UPDATE ON public.tokens FOR EACH ROW WHEN ((old.expires_at > now())) EXECUTE FUNCTION public.announce('user', 'user_id');
CREATE TRIGGER announce AFTER INSERT OR DELETE OR UPDATE OF admit_per_minute, called, numbering ON public.waiting_rooms FOR EACH ROW EXECUTE FUNCTION public.announce('room', 'show_id');
CREATE TRIGGER announce_show AFTER INSERT OR DELETE ON public.waiting_rooms FOR EACH ROW EXECUTE FUNCTION public.announce('show', 'show_id');
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON public.bookings FOR EACH ROW EXECUTE FUNCTION public.log_change('booking', 'seats', 'total', 'ended_reason');
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON public.payments FOR EACH ROW EXECUTE FUNCTION public.log_change('payment', 'id', 'provider', 'amount', 'paid_at', 'assigned_to');
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON public.refunds FOR EACH ROW EXECUTE FUNCTION public.log_change('refund', 'id', 'amount', 'fee', 'seats', 'reason', 'by_hand');
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON public.reversals FOR EACH ROW EXECUTE FUNCTION public.log_change('reversal', 'id', 'kind', 'amount');
CREATE TRIGGER log AFTER UPDATE ON public.show_seats FOR EACH ROW WHEN (((old.state IS DISTINCT FROM new.state) OR (old.booking_id IS DISTINCT FROM new.booking_id))) EXECUTE FUNCTION public.log_seat_change();
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON public.tickets FOR EACH ROW EXECUTE FUNCTION public.log_change('ticket', 'id');
CREATE TRIGGER revoke_links AFTER UPDATE OF email ON public.bookings FOR EACH ROW WHEN ((old.email <> new.email)) EXECUTE FUNCTION public.revoke_links();
ALTER TABLE ONLY public.bookings
    ADD CONSTRAINT bookings_customer_id_fkey FOREIGN KEY (customer_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.bookings
    ADD CONSTRAINT bookings_promo_code_id_fkey FOREIGN KEY (promo_code_id) REFERENCES public.promo_codes(id);
ALTER TABLE ONLY public.bookings
    ADD CONSTRAINT bookings_show_id_fkey FOREIGN KEY (show_id) REFERENCES public.shows(id);
ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grant_cinema_exists FOREIGN KEY (cinema_id) REFERENCES public.cinemas(id);
ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_booking_id_fkey FOREIGN KEY (booking_id) REFERENCES public.bookings(id);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_booking_id_fkey FOREIGN KEY (booking_id) REFERENCES public.bookings(id);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_payment_id_fkey FOREIGN KEY (payment_id) REFERENCES public.payments(id);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_refund_id_fkey FOREIGN KEY (refund_id) REFERENCES public.refunds(id);
ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_booking_id_fkey FOREIGN KEY (booking_id) REFERENCES public.bookings(id);
ALTER TABLE ONLY public.promo_codes
    ADD CONSTRAINT promo_codes_cinema_id_fkey FOREIGN KEY (cinema_id) REFERENCES public.cinemas(id);
ALTER TABLE ONLY public.queue_places
    ADD CONSTRAINT queue_places_customer_id_fkey FOREIGN KEY (customer_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.queue_places
    ADD CONSTRAINT queue_places_show_id_fkey FOREIGN KEY (show_id) REFERENCES public.waiting_rooms(show_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_booking_id_fkey FOREIGN KEY (booking_id) REFERENCES public.bookings(id);
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_payment_id_fkey FOREIGN KEY (payment_id) REFERENCES public.payments(id);
ALTER TABLE ONLY public.reversals
    ADD CONSTRAINT reversals_booking_id_fkey FOREIGN KEY (booking_id) REFERENCES public.bookings(id);
ALTER TABLE ONLY public.reversals
    ADD CONSTRAINT reversals_payment_id_fkey FOREIGN KEY (payment_id) REFERENCES public.payments(id);
ALTER TABLE ONLY public.sandbox_refunds
    ADD CONSTRAINT sandbox_refunds_payment_id_fkey FOREIGN KEY (payment_id) REFERENCES public.sandbox_payments(id);
ALTER TABLE ONLY public.scans
    ADD CONSTRAINT scans_ticket_id_fkey FOREIGN KEY (ticket_id) REFERENCES public.tickets(id);
ALTER TABLE ONLY public.screens
    ADD CONSTRAINT screens_cinema_id_fkey FOREIGN KEY (cinema_id) REFERENCES public.cinemas(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_screen_id_fkey FOREIGN KEY (screen_id) REFERENCES public.screens(id);
ALTER TABLE ONLY public.show_seats
    ADD CONSTRAINT show_seats_show_id_fkey FOREIGN KEY (show_id) REFERENCES public.shows(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.shows
    ADD CONSTRAINT shows_cinema_id_fkey FOREIGN KEY (cinema_id) REFERENCES public.cinemas(id);
ALTER TABLE ONLY public.shows
    ADD CONSTRAINT shows_movie_id_fkey FOREIGN KEY (movie_id) REFERENCES public.movies(id);
ALTER TABLE ONLY public.shows
    ADD CONSTRAINT shows_screen_id_fkey FOREIGN KEY (screen_id) REFERENCES public.screens(id);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_booking_id_fkey FOREIGN KEY (booking_id) REFERENCES public.bookings(id);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_refund_id_fkey FOREIGN KEY (refund_id) REFERENCES public.refunds(id);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_used_by_fkey FOREIGN KEY (used_by) REFERENCES public.users(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.waiting_rooms
    ADD CONSTRAINT waiting_rooms_show_id_fkey FOREIGN KEY (show_id) REFERENCES public.shows(id) ON DELETE CASCADE;
