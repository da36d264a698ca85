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
    booking text;
    show text;
    seat text;
    data jsonb;
BEGIN
    IF TG_ARGV[0] = 'booking' THEN
        booking := NEW.id;
        show := NEW.show_id;
        data := jsonb_build_object('seats', NEW.seats, 'total', NEW.total, 'ended_reason', NEW.ended_reason);
    ELSE
        booking := NEW.booking_id;
        CASE TG_ARGV[0]
        WHEN 'payment' THEN
            data := jsonb_build_object('id', NEW.id, 'provider', NEW.provider, 'amount', NEW.amount,
                                       'paid_at', NEW.paid_at, 'assigned_to', NEW.assigned_to);
        WHEN 'refund' THEN
            data := jsonb_build_object('id', NEW.id, 'amount', NEW.amount, 'fee', NEW.fee, 'seats', NEW.seats,
                                       'reason', NEW.reason, 'by_hand', NEW.by_hand);
        WHEN 'reversal' THEN
            data := jsonb_build_object('id', NEW.id, 'kind', NEW.kind, 'amount', NEW.amount);
        WHEN 'ticket' THEN
            show := NEW.show_id;
            seat := NEW.seat;
            data := jsonb_build_object('id', NEW.id);
        END CASE;
    END IF;
    INSERT INTO events (type, booking_id, show_id, seat, data)
    VALUES (TG_ARGV[0] || '.' || NEW.status, booking, show, seat, jsonb_strip_nulls(data));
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
    format('A %s was made at the provider (%s).'::text, reversals.kind, reversals.ref) AS cause,
    reversals.created_at AS since
   FROM public.reversals
  WHERE (reversals.status = 'open'::text)
UNION ALL
 SELECT waiting.booking_id,
    'overdue'::text AS kind,
    waiting.booking_id AS subject_id,
    (waiting.what || ': no worker seems to be running.'::text) AS cause,
    waiting.since
   FROM ( SELECT bookings.id AS booking_id,
            'The hold is long past its deadline'::text AS what,
            bookings.expires_at AS since
           FROM public.bookings
          WHERE (bookings.status = 'held'::text)
        UNION ALL
         SELECT refunds.booking_id,
            'A refund has not been sent'::text,
            refunds.created_at
           FROM public.refunds
          WHERE ((refunds.status = 'pending'::text) AND (refunds.attention_at IS NULL) AND (refunds.provider_key = refunds.id))
        UNION ALL
         SELECT b.id,
            'The show is cancelled and the booking not refunded'::text,
            s.cancelled_at
           FROM (public.shows s
             JOIN public.bookings b ON ((b.show_id = s.id)))
          WHERE ((s.status = 'cancelled'::text) AND (b.status = 'confirmed'::text))) waiting
  WHERE (waiting.since < (now() - '00:20:00'::interval));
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
	('muuulyli2svoypesotlikgaphu', 'fingerprint', NULL, '2026-12-25 17:15:08.689825+00', NULL),
	('kl4srfus3qg4ggkenp4rhizarw', 'fingerprint', NULL, '2026-12-25 17:15:08.70401+00', NULL),
	('bsfkaceiycqu3blsjnqythntkx', 'fingerprint', NULL, '2026-12-25 17:15:08.719222+00', NULL),
	('abv3cz6ioxoluffwievgtqmb7s', 'fingerprint', NULL, '2026-12-25 17:15:08.735271+00', NULL),
	('pgr7n6veg3af5zltxfq6avfgem', 'fingerprint', NULL, '2026-12-25 17:15:08.752308+00', NULL),
	('nvdxoorpsbuza7l6xuerf5lv2d', 'fingerprint', NULL, '2026-12-25 17:15:08.760897+00', NULL),
	('dcidn2hmcklepttbsaifft74vx', 'fingerprint', NULL, '2026-12-25 17:15:08.770297+00', NULL);
INSERT INTO public.bookings VALUES
	('muuulyli2svoypesotlikgaphu', 'FYJJ-3VVC', 'fokjatnaskxbdyxwagek4rvj7n', 'eo474qvuseuggofmyrncywv534', 'online', 'held', NULL, '{A1,A2}', '[{"seat": "A1", "type": "adult", "price": 4500}, {"seat": "A2", "type": "adult", "price": 4500}]', 9000, 'CNY', NULL, 'kim@example.com', '', 'en', 'dk3tzchtafhoebv46wo24jwuoi', '2026-12-25 16:15:08.694691+00', '2076-12-12 16:15:08.694691+00', NULL, NULL, NULL),
	('kl4srfus3qg4ggkenp4rhizarw', 'YP7S-PXP2', 'fokjatnaskxbdyxwagek4rvj7n', 'eo474qvuseuggofmyrncywv534', 'online', 'confirmed', NULL, '{G1,G2}', '[{"seat": "G1", "type": "adult", "price": 4050}, {"seat": "G2", "type": "adult", "price": 4050}]', 8100, 'CNY', '6ysp6vn3gar6kret76pzw7af7t', 'kim@example.com', '', 'en', '5mucv76ueinaem5jg7qi6pyu4x', '2026-12-25 16:15:08.707562+00', '2026-12-25 16:23:08.707562+00', '2026-12-25 16:15:08.707562+00', NULL, NULL),
	('bsfkaceiycqu3blsjnqythntkx', 'Z8N9-8BG6', 'fokjatnaskxbdyxwagek4rvj7n', 'eo474qvuseuggofmyrncywv534', 'online', 'confirmed', NULL, '{B1,B2}', '[{"seat": "B1", "type": "adult", "price": 4500}, {"seat": "B2", "type": "adult", "price": 4500}]', 9000, 'CNY', NULL, 'kim@example.com', '', 'en', 'yl7wmga4vtijdp24m52zql6kgw', '2026-12-25 16:15:08.721455+00', '2026-12-25 16:23:08.721455+00', '2026-12-25 16:15:08.721455+00', NULL, NULL),
	('abv3cz6ioxoluffwievgtqmb7s', 'MRXK-CBFH', 'fokjatnaskxbdyxwagek4rvj7n', 'eo474qvuseuggofmyrncywv534', 'online', 'cancelled', 'refunded', '{C1}', '[{"seat": "C1", "type": "adult", "price": 4500}]', 4500, 'CNY', NULL, 'kim@example.com', '', 'en', '6fjzapz2fvzzql7kwe7hkhjdgx', '2026-12-25 16:15:08.737403+00', '2026-12-25 16:23:08.737403+00', '2026-12-25 16:15:08.737403+00', '2026-12-25 16:15:08.744046+00', NULL),
	('pgr7n6veg3af5zltxfq6avfgem', '9H2M-1FAN', 'fokjatnaskxbdyxwagek4rvj7n', 'eo474qvuseuggofmyrncywv534', 'online', 'cancelled', 'customer', '{D1}', '[{"seat": "D1", "type": "adult", "price": 4500}]', 4500, 'CNY', NULL, 'kim@example.com', '', 'en', '3utqz6pwiu6kkuxceurjfm54xx', '2026-12-25 16:15:08.754528+00', '2026-12-25 16:23:08.754528+00', NULL, '2026-12-25 16:15:08.757809+00', NULL),
	('nvdxoorpsbuza7l6xuerf5lv2d', 'Z5NG-78W9', 'fokjatnaskxbdyxwagek4rvj7n', 'eo474qvuseuggofmyrncywv534', 'online', 'expired', 'timeout', '{E1}', '[{"seat": "E1", "type": "adult", "price": 4500}]', 4500, 'CNY', NULL, 'kim@example.com', '', 'en', '4zhnn4naj2bufbb7k3mafhv5r3', '2026-12-25 16:06:08.763105+00', '2026-12-25 16:14:08.763105+00', NULL, '2026-12-25 16:15:08.766948+00', NULL),
	('dcidn2hmcklepttbsaifft74vx', 'K633-7878', 'fokjatnaskxbdyxwagek4rvj7n', 'eo474qvuseuggofmyrncywv534', 'online', 'expired', 'timeout', '{F1}', '[{"seat": "F1", "type": "adult", "price": 4500}]', 4500, 'CNY', NULL, 'kim@example.com', '', 'en', 'q7ljhl2uceyveyuefarge6odab', '2026-12-25 16:06:08.771787+00', '2026-12-25 16:14:08.771787+00', NULL, '2026-12-25 16:15:08.77471+00', NULL);
INSERT INTO public.cinemas VALUES
	('3k6gloetjncjtcdbupsoberlvp', 'Lantern', 'Shanghai', 'Asia/Shanghai', 'CNY', false, 0, 0, 120, 30, 0, 60, 6, '{adult,child,student,senior}', '[]', '2026-12-25 16:15:08.561392+00', NULL);
INSERT INTO public.events OVERRIDING SYSTEM VALUE VALUES
	(1, '2026-12-25 16:15:08.695975+00', 'booking.held', 'muuulyli2svoypesotlikgaphu', 'eo474qvuseuggofmyrncywv534', NULL, 'sql', NULL, '{"seats": ["A1", "A2"], "total": 9000}'),
	(2, '2026-12-25 16:15:08.697008+00', 'seat.held', 'muuulyli2svoypesotlikgaphu', 'eo474qvuseuggofmyrncywv534', 'A1', 'sql', NULL, '{}'),
	(3, '2026-12-25 16:15:08.697188+00', 'seat.held', 'muuulyli2svoypesotlikgaphu', 'eo474qvuseuggofmyrncywv534', 'A2', 'sql', NULL, '{}'),
	(4, '2026-12-25 16:15:08.698696+00', 'payment.creating', 'muuulyli2svoypesotlikgaphu', NULL, NULL, 'sql', NULL, '{"id": "dk3tzchtafhoebv46wo24jwuoi", "amount": 9000, "provider": "sandbox"}'),
	(5, '2026-12-25 16:15:08.700707+00', 'payment.open', 'muuulyli2svoypesotlikgaphu', NULL, NULL, 'sql', NULL, '{"id": "dk3tzchtafhoebv46wo24jwuoi", "amount": 9000, "provider": "sandbox"}'),
	(6, '2026-12-25 16:15:08.708036+00', 'booking.held', 'kl4srfus3qg4ggkenp4rhizarw', 'eo474qvuseuggofmyrncywv534', NULL, 'sql', NULL, '{"seats": ["G1", "G2"], "total": 8100}'),
	(7, '2026-12-25 16:15:08.70844+00', 'seat.held', 'kl4srfus3qg4ggkenp4rhizarw', 'eo474qvuseuggofmyrncywv534', 'G1', 'sql', NULL, '{}'),
	(8, '2026-12-25 16:15:08.708494+00', 'seat.held', 'kl4srfus3qg4ggkenp4rhizarw', 'eo474qvuseuggofmyrncywv534', 'G2', 'sql', NULL, '{}'),
	(9, '2026-12-25 16:15:08.708969+00', 'payment.creating', 'kl4srfus3qg4ggkenp4rhizarw', NULL, NULL, 'sql', NULL, '{"id": "5mucv76ueinaem5jg7qi6pyu4x", "amount": 8100, "provider": "sandbox"}'),
	(10, '2026-12-25 16:15:08.71012+00', 'payment.open', 'kl4srfus3qg4ggkenp4rhizarw', NULL, NULL, 'sql', NULL, '{"id": "5mucv76ueinaem5jg7qi6pyu4x", "amount": 8100, "provider": "sandbox"}'),
	(11, '2026-12-25 16:15:08.715021+00', 'payment.paid', 'kl4srfus3qg4ggkenp4rhizarw', NULL, NULL, 'sql', NULL, '{"id": "5mucv76ueinaem5jg7qi6pyu4x", "amount": 8100, "paid_at": "2026-12-25T16:15:08.707562+00:00", "provider": "sandbox", "assigned_to": "tickets"}'),
	(12, '2026-12-25 16:15:08.717228+00', 'ticket.valid', 'kl4srfus3qg4ggkenp4rhizarw', 'eo474qvuseuggofmyrncywv534', 'G1', 'sql', NULL, '{"id": "how4bu7t4cplbpizer2l2uug5v"}'),
	(13, '2026-12-25 16:15:08.717404+00', 'ticket.valid', 'kl4srfus3qg4ggkenp4rhizarw', 'eo474qvuseuggofmyrncywv534', 'G2', 'sql', NULL, '{"id": "minsf6msx5mf3qds47toxyn4lj"}'),
	(14, '2026-12-25 16:15:08.717463+00', 'seat.sold', 'kl4srfus3qg4ggkenp4rhizarw', 'eo474qvuseuggofmyrncywv534', 'G1', 'sql', NULL, '{}'),
	(15, '2026-12-25 16:15:08.717515+00', 'seat.sold', 'kl4srfus3qg4ggkenp4rhizarw', 'eo474qvuseuggofmyrncywv534', 'G2', 'sql', NULL, '{}'),
	(16, '2026-12-25 16:15:08.717605+00', 'booking.confirmed', 'kl4srfus3qg4ggkenp4rhizarw', 'eo474qvuseuggofmyrncywv534', NULL, 'sql', NULL, '{"seats": ["G1", "G2"], "total": 8100}'),
	(17, '2026-12-25 16:15:08.721744+00', 'booking.held', 'bsfkaceiycqu3blsjnqythntkx', 'eo474qvuseuggofmyrncywv534', NULL, 'sql', NULL, '{"seats": ["B1", "B2"], "total": 9000}'),
	(18, '2026-12-25 16:15:08.72209+00', 'seat.held', 'bsfkaceiycqu3blsjnqythntkx', 'eo474qvuseuggofmyrncywv534', 'B1', 'sql', NULL, '{}'),
	(19, '2026-12-25 16:15:08.722124+00', 'seat.held', 'bsfkaceiycqu3blsjnqythntkx', 'eo474qvuseuggofmyrncywv534', 'B2', 'sql', NULL, '{}'),
	(20, '2026-12-25 16:15:08.722597+00', 'payment.creating', 'bsfkaceiycqu3blsjnqythntkx', NULL, NULL, 'sql', NULL, '{"id": "yl7wmga4vtijdp24m52zql6kgw", "amount": 9000, "provider": "sandbox"}'),
	(21, '2026-12-25 16:15:08.723718+00', 'payment.open', 'bsfkaceiycqu3blsjnqythntkx', NULL, NULL, 'sql', NULL, '{"id": "yl7wmga4vtijdp24m52zql6kgw", "amount": 9000, "provider": "sandbox"}'),
	(22, '2026-12-25 16:15:08.727009+00', 'payment.paid', 'bsfkaceiycqu3blsjnqythntkx', NULL, NULL, 'sql', NULL, '{"id": "yl7wmga4vtijdp24m52zql6kgw", "amount": 9000, "paid_at": "2026-12-25T16:15:08.721455+00:00", "provider": "sandbox", "assigned_to": "tickets"}'),
	(23, '2026-12-25 16:15:08.727905+00', 'ticket.valid', 'bsfkaceiycqu3blsjnqythntkx', 'eo474qvuseuggofmyrncywv534', 'B1', 'sql', NULL, '{"id": "xib7twidzzpuks2mbluvbmy7ug"}'),
	(24, '2026-12-25 16:15:08.72802+00', 'ticket.valid', 'bsfkaceiycqu3blsjnqythntkx', 'eo474qvuseuggofmyrncywv534', 'B2', 'sql', NULL, '{"id": "abvgyscdgvbv4eeqpb4ge5xqic"}'),
	(25, '2026-12-25 16:15:08.728058+00', 'seat.sold', 'bsfkaceiycqu3blsjnqythntkx', 'eo474qvuseuggofmyrncywv534', 'B1', 'sql', NULL, '{}'),
	(26, '2026-12-25 16:15:08.728082+00', 'seat.sold', 'bsfkaceiycqu3blsjnqythntkx', 'eo474qvuseuggofmyrncywv534', 'B2', 'sql', NULL, '{}'),
	(27, '2026-12-25 16:15:08.728132+00', 'booking.confirmed', 'bsfkaceiycqu3blsjnqythntkx', 'eo474qvuseuggofmyrncywv534', NULL, 'sql', NULL, '{"seats": ["B1", "B2"], "total": 9000}'),
	(28, '2026-12-25 16:15:08.731923+00', 'seat.available', 'bsfkaceiycqu3blsjnqythntkx', 'eo474qvuseuggofmyrncywv534', 'B1', 'sql', NULL, '{}'),
	(29, '2026-12-25 16:15:08.733502+00', 'refund.pending', 'bsfkaceiycqu3blsjnqythntkx', NULL, NULL, 'sql', NULL, '{"id": "mh2ut63uzllbqxmnsga4e5rwpf", "fee": 0, "seats": ["B1"], "amount": 4500, "reason": "staff", "by_hand": false}'),
	(30, '2026-12-25 16:15:08.734231+00', 'ticket.void', 'bsfkaceiycqu3blsjnqythntkx', 'eo474qvuseuggofmyrncywv534', 'B1', 'sql', NULL, '{"id": "xib7twidzzpuks2mbluvbmy7ug"}'),
	(31, '2026-12-25 16:15:08.737688+00', 'booking.held', 'abv3cz6ioxoluffwievgtqmb7s', 'eo474qvuseuggofmyrncywv534', NULL, 'sql', NULL, '{"seats": ["C1"], "total": 4500}'),
	(32, '2026-12-25 16:15:08.737996+00', 'seat.held', 'abv3cz6ioxoluffwievgtqmb7s', 'eo474qvuseuggofmyrncywv534', 'C1', 'sql', NULL, '{}'),
	(33, '2026-12-25 16:15:08.738429+00', 'payment.creating', 'abv3cz6ioxoluffwievgtqmb7s', NULL, NULL, 'sql', NULL, '{"id": "6fjzapz2fvzzql7kwe7hkhjdgx", "amount": 4500, "provider": "sandbox"}'),
	(34, '2026-12-25 16:15:08.739544+00', 'payment.open', 'abv3cz6ioxoluffwievgtqmb7s', NULL, NULL, 'sql', NULL, '{"id": "6fjzapz2fvzzql7kwe7hkhjdgx", "amount": 4500, "provider": "sandbox"}'),
	(35, '2026-12-25 16:15:08.741873+00', 'payment.paid', 'abv3cz6ioxoluffwievgtqmb7s', NULL, NULL, 'sql', NULL, '{"id": "6fjzapz2fvzzql7kwe7hkhjdgx", "amount": 4500, "paid_at": "2026-12-25T16:15:08.737403+00:00", "provider": "sandbox", "assigned_to": "tickets"}'),
	(36, '2026-12-25 16:15:08.742697+00', 'ticket.valid', 'abv3cz6ioxoluffwievgtqmb7s', 'eo474qvuseuggofmyrncywv534', 'C1', 'sql', NULL, '{"id": "kawlkhqhzefz2nfoekr2yo4pjt"}'),
	(37, '2026-12-25 16:15:08.742744+00', 'seat.sold', 'abv3cz6ioxoluffwievgtqmb7s', 'eo474qvuseuggofmyrncywv534', 'C1', 'sql', NULL, '{}'),
	(38, '2026-12-25 16:15:08.742787+00', 'booking.confirmed', 'abv3cz6ioxoluffwievgtqmb7s', 'eo474qvuseuggofmyrncywv534', NULL, 'sql', NULL, '{"seats": ["C1"], "total": 4500}'),
	(39, '2026-12-25 16:15:08.745737+00', 'seat.available', 'abv3cz6ioxoluffwievgtqmb7s', 'eo474qvuseuggofmyrncywv534', 'C1', 'sql', NULL, '{}'),
	(40, '2026-12-25 16:15:08.746446+00', 'refund.pending', 'abv3cz6ioxoluffwievgtqmb7s', NULL, NULL, 'sql', NULL, '{"id": "3et6qmsgkyiy6sf552q3deq645", "fee": 0, "seats": ["C1"], "amount": 4500, "reason": "staff", "by_hand": false}'),
	(41, '2026-12-25 16:15:08.74688+00', 'ticket.void', 'abv3cz6ioxoluffwievgtqmb7s', 'eo474qvuseuggofmyrncywv534', 'C1', 'sql', NULL, '{"id": "kawlkhqhzefz2nfoekr2yo4pjt"}'),
	(42, '2026-12-25 16:15:08.74741+00', 'booking.cancelled', 'abv3cz6ioxoluffwievgtqmb7s', 'eo474qvuseuggofmyrncywv534', NULL, 'sql', NULL, '{"seats": ["C1"], "total": 4500, "ended_reason": "refunded"}'),
	(43, '2026-12-25 16:15:08.751149+00', 'refund.succeeded', 'abv3cz6ioxoluffwievgtqmb7s', NULL, NULL, 'sql', NULL, '{"id": "3et6qmsgkyiy6sf552q3deq645", "fee": 0, "seats": ["C1"], "amount": 4500, "reason": "staff", "by_hand": false}'),
	(44, '2026-12-25 16:15:08.754789+00', 'booking.held', 'pgr7n6veg3af5zltxfq6avfgem', 'eo474qvuseuggofmyrncywv534', NULL, 'sql', NULL, '{"seats": ["D1"], "total": 4500}'),
	(45, '2026-12-25 16:15:08.755101+00', 'seat.held', 'pgr7n6veg3af5zltxfq6avfgem', 'eo474qvuseuggofmyrncywv534', 'D1', 'sql', NULL, '{}'),
	(46, '2026-12-25 16:15:08.755561+00', 'payment.creating', 'pgr7n6veg3af5zltxfq6avfgem', NULL, NULL, 'sql', NULL, '{"id": "3utqz6pwiu6kkuxceurjfm54xx", "amount": 4500, "provider": "sandbox"}'),
	(47, '2026-12-25 16:15:08.75668+00', 'payment.open', 'pgr7n6veg3af5zltxfq6avfgem', NULL, NULL, 'sql', NULL, '{"id": "3utqz6pwiu6kkuxceurjfm54xx", "amount": 4500, "provider": "sandbox"}'),
	(48, '2026-12-25 16:15:08.758292+00', 'seat.available', 'pgr7n6veg3af5zltxfq6avfgem', 'eo474qvuseuggofmyrncywv534', 'D1', 'sql', NULL, '{}'),
	(49, '2026-12-25 16:15:08.758667+00', 'booking.cancelled', 'pgr7n6veg3af5zltxfq6avfgem', 'eo474qvuseuggofmyrncywv534', NULL, 'sql', NULL, '{"seats": ["D1"], "total": 4500, "ended_reason": "customer"}'),
	(50, '2026-12-25 16:15:08.760095+00', 'payment.closed', 'pgr7n6veg3af5zltxfq6avfgem', NULL, NULL, 'sql', NULL, '{"id": "3utqz6pwiu6kkuxceurjfm54xx", "amount": 4500, "provider": "sandbox"}'),
	(51, '2026-12-25 16:15:08.763364+00', 'booking.held', 'nvdxoorpsbuza7l6xuerf5lv2d', 'eo474qvuseuggofmyrncywv534', NULL, 'sql', NULL, '{"seats": ["E1"], "total": 4500}'),
	(52, '2026-12-25 16:15:08.763726+00', 'seat.held', 'nvdxoorpsbuza7l6xuerf5lv2d', 'eo474qvuseuggofmyrncywv534', 'E1', 'sql', NULL, '{}'),
	(53, '2026-12-25 16:15:08.764155+00', 'payment.creating', 'nvdxoorpsbuza7l6xuerf5lv2d', NULL, NULL, 'sql', NULL, '{"id": "4zhnn4naj2bufbb7k3mafhv5r3", "amount": 4500, "provider": "sandbox"}'),
	(54, '2026-12-25 16:15:08.765301+00', 'payment.open', 'nvdxoorpsbuza7l6xuerf5lv2d', NULL, NULL, 'sql', NULL, '{"id": "4zhnn4naj2bufbb7k3mafhv5r3", "amount": 4500, "provider": "sandbox"}'),
	(55, '2026-12-25 16:15:08.768192+00', 'seat.available', 'nvdxoorpsbuza7l6xuerf5lv2d', 'eo474qvuseuggofmyrncywv534', 'E1', 'sql', NULL, '{}'),
	(56, '2026-12-25 16:15:08.768512+00', 'booking.expired', 'nvdxoorpsbuza7l6xuerf5lv2d', 'eo474qvuseuggofmyrncywv534', NULL, 'sql', NULL, '{"seats": ["E1"], "total": 4500, "ended_reason": "timeout"}'),
	(57, '2026-12-25 16:15:08.769435+00', 'payment.closed', 'nvdxoorpsbuza7l6xuerf5lv2d', NULL, NULL, 'sql', NULL, '{"id": "4zhnn4naj2bufbb7k3mafhv5r3", "amount": 4500, "provider": "sandbox"}'),
	(58, '2026-12-25 16:15:08.77197+00', 'booking.held', 'dcidn2hmcklepttbsaifft74vx', 'eo474qvuseuggofmyrncywv534', NULL, 'sql', NULL, '{"seats": ["F1"], "total": 4500}'),
	(59, '2026-12-25 16:15:08.772251+00', 'seat.held', 'dcidn2hmcklepttbsaifft74vx', 'eo474qvuseuggofmyrncywv534', 'F1', 'sql', NULL, '{}'),
	(60, '2026-12-25 16:15:08.772537+00', 'payment.creating', 'dcidn2hmcklepttbsaifft74vx', NULL, NULL, 'sql', NULL, '{"id": "q7ljhl2uceyveyuefarge6odab", "amount": 4500, "provider": "sandbox"}'),
	(61, '2026-12-25 16:15:08.773358+00', 'payment.open', 'dcidn2hmcklepttbsaifft74vx', NULL, NULL, 'sql', NULL, '{"id": "q7ljhl2uceyveyuefarge6odab", "amount": 4500, "provider": "sandbox"}'),
	(62, '2026-12-25 16:15:08.7754+00', 'seat.available', 'dcidn2hmcklepttbsaifft74vx', 'eo474qvuseuggofmyrncywv534', 'F1', 'sql', NULL, '{}'),
	(63, '2026-12-25 16:15:08.775788+00', 'booking.expired', 'dcidn2hmcklepttbsaifft74vx', 'eo474qvuseuggofmyrncywv534', NULL, 'sql', NULL, '{"seats": ["F1"], "total": 4500, "ended_reason": "timeout"}'),
	(64, '2026-12-25 16:15:08.776443+00', 'payment.paid', 'dcidn2hmcklepttbsaifft74vx', NULL, NULL, 'sql', NULL, '{"id": "q7ljhl2uceyveyuefarge6odab", "amount": 4500, "paid_at": "2026-12-25T16:15:08.774345+00:00", "provider": "sandbox", "assigned_to": "return"}'),
	(65, '2026-12-25 16:15:08.777179+00', 'refund.pending', 'dcidn2hmcklepttbsaifft74vx', NULL, NULL, 'sql', NULL, '{"id": "jfmgzq7vwljylsbqpeuuzsuxfe", "fee": 0, "seats": [], "amount": 4500, "reason": "late_payment", "by_hand": false}'),
	(66, '2026-12-25 16:15:08.779271+00', 'refund.failed', 'dcidn2hmcklepttbsaifft74vx', NULL, NULL, 'sql', NULL, '{"id": "jfmgzq7vwljylsbqpeuuzsuxfe", "fee": 0, "seats": [], "amount": 4500, "reason": "late_payment", "by_hand": false}');
INSERT INTO public.goose_db_version VALUES
	(1, 0, true, '2026-12-25 16:15:08.362912'),
	(2, 1, true, '2026-12-25 16:15:08.378364'),
	(3, 2, true, '2026-12-25 16:15:08.423133'),
	(4, 3, true, '2026-12-25 16:15:08.431271'),
	(5, 4, true, '2026-12-25 16:15:08.457024'),
	(6, 5, true, '2026-12-25 16:15:08.463731'),
	(7, 6, true, '2026-12-25 16:15:08.466993'),
	(8, 7, true, '2026-12-25 16:15:08.474355'),
	(9, 8, true, '2026-12-25 16:15:08.476481'),
	(10, 9, true, '2026-12-25 16:15:08.481973');
INSERT INTO public.grants VALUES
	('fokjatnaskxbdyxwagek4rvj7n', 'door', '3k6gloetjncjtcdbupsoberlvp');
INSERT INTO public.messages VALUES
	('ab0077861d734c2e88f0d0d73f890b1e', 'booking_confirmed', 'kl4srfus3qg4ggkenp4rhizarw', NULL, '{}', '2026-12-25 16:15:08.715962+00', NULL, NULL, NULL),
	('621533139c9e4389b37f951710a93ae5', 'booking_confirmed', 'bsfkaceiycqu3blsjnqythntkx', NULL, '{}', '2026-12-25 16:15:08.727477+00', NULL, NULL, NULL),
	('71f21557961b459f8b5de38f94dc7106', 'booking_confirmed', 'abv3cz6ioxoluffwievgtqmb7s', NULL, '{}', '2026-12-25 16:15:08.742325+00', NULL, NULL, NULL),
	('0f660b37bb354951983b26a7371eb08a', 'booking_refunded', 'abv3cz6ioxoluffwievgtqmb7s', NULL, '{"amount": 4500, "reason": "staff", "refund_id": "3et6qmsgkyiy6sf552q3deq645"}', '2026-12-25 16:15:08.750919+00', NULL, NULL, NULL),
	('63ff8c3287744725afbe1d1eace2431c', 'booking_expired', 'nvdxoorpsbuza7l6xuerf5lv2d', NULL, '{}', '2026-12-25 16:15:08.768909+00', NULL, NULL, NULL),
	('81d26d39d900487e91a15c1045c8a028', 'booking_expired', 'dcidn2hmcklepttbsaifft74vx', NULL, '{}', '2026-12-25 16:15:08.775965+00', NULL, NULL, NULL);
INSERT INTO public.movies VALUES
	('bisrum4bntt7ibfqq3zb352f3p', 'Paper Tides', 100, '', '', '', NULL, '2026-12-25 16:15:08.610254+00', NULL);
INSERT INTO public.payments VALUES
	('dk3tzchtafhoebv46wo24jwuoi', 'muuulyli2svoypesotlikgaphu', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · 2126-12-04 00:15 · A1, A2', 9000, 'CNY', 'open', 'ref-dk3tzchtafhoebv46wo24jwuoi', '', '{"url": "https://pay.example/dk3tzchtafhoebv46wo24jwuoi", "type": "redirect"}', 0, '', NULL, NULL, NULL, NULL, '2026-12-25 16:15:08.694691+00', NULL, NULL),
	('5mucv76ueinaem5jg7qi6pyu4x', 'kl4srfus3qg4ggkenp4rhizarw', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · 2126-12-04 00:15 · G1, G2', 8100, 'CNY', 'paid', 'ref-5mucv76ueinaem5jg7qi6pyu4x', 'txn-5mucv76ueinaem5jg7qi6pyu4x', '{"url": "https://pay.example/5mucv76ueinaem5jg7qi6pyu4x", "type": "redirect"}', 8100, 'CNY', '2026-12-25 16:15:08.707562+00', 'tickets', NULL, NULL, '2026-12-25 16:15:08.707562+00', '2026-12-25 16:15:08.712151+00', NULL),
	('yl7wmga4vtijdp24m52zql6kgw', 'bsfkaceiycqu3blsjnqythntkx', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · 2126-12-04 00:15 · B1, B2', 9000, 'CNY', 'paid', 'ref-yl7wmga4vtijdp24m52zql6kgw', 'txn-yl7wmga4vtijdp24m52zql6kgw', '{"url": "https://pay.example/yl7wmga4vtijdp24m52zql6kgw", "type": "redirect"}', 9000, 'CNY', '2026-12-25 16:15:08.721455+00', 'tickets', NULL, NULL, '2026-12-25 16:15:08.721455+00', '2026-12-25 16:15:08.725636+00', NULL),
	('6fjzapz2fvzzql7kwe7hkhjdgx', 'abv3cz6ioxoluffwievgtqmb7s', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · 2126-12-04 00:15 · C1', 4500, 'CNY', 'paid', 'ref-6fjzapz2fvzzql7kwe7hkhjdgx', 'txn-6fjzapz2fvzzql7kwe7hkhjdgx', '{"url": "https://pay.example/6fjzapz2fvzzql7kwe7hkhjdgx", "type": "redirect"}', 4500, 'CNY', '2026-12-25 16:15:08.737403+00', 'tickets', NULL, NULL, '2026-12-25 16:15:08.737403+00', '2026-12-25 16:15:08.740537+00', NULL),
	('3utqz6pwiu6kkuxceurjfm54xx', 'pgr7n6veg3af5zltxfq6avfgem', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · 2126-12-04 00:15 · D1', 4500, 'CNY', 'closed', 'ref-3utqz6pwiu6kkuxceurjfm54xx', '', '{"url": "https://pay.example/3utqz6pwiu6kkuxceurjfm54xx", "type": "redirect"}', 0, '', NULL, NULL, NULL, NULL, '2026-12-25 16:15:08.754528+00', '2026-12-25 16:15:08.758906+00', '2026-12-25 16:17:08.758906+00'),
	('4zhnn4naj2bufbb7k3mafhv5r3', 'nvdxoorpsbuza7l6xuerf5lv2d', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · 2126-12-04 00:15 · E1', 4500, 'CNY', 'closed', 'ref-4zhnn4naj2bufbb7k3mafhv5r3', '', '{"url": "https://pay.example/4zhnn4naj2bufbb7k3mafhv5r3", "type": "redirect"}', 0, '', NULL, NULL, NULL, NULL, '2026-12-25 16:15:08.763105+00', '2026-12-25 16:15:08.76666+00', '2026-12-25 16:17:08.76666+00'),
	('q7ljhl2uceyveyuefarge6odab', 'dcidn2hmcklepttbsaifft74vx', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · 2126-12-04 00:15 · F1', 4500, 'CNY', 'paid', 'ref-q7ljhl2uceyveyuefarge6odab', 'txn-q7ljhl2uceyveyuefarge6odab', '{"url": "https://pay.example/q7ljhl2uceyveyuefarge6odab", "type": "redirect"}', 4500, 'CNY', '2026-12-25 16:15:08.774345+00', 'return', NULL, NULL, '2026-12-25 16:15:08.771787+00', '2026-12-25 16:15:08.774381+00', NULL);
INSERT INTO public.promo_codes VALUES
	('6ysp6vn3gar6kret76pzw7af7t', '3k6gloetjncjtcdbupsoberlvp', 'TEN', 10, 0, NULL, NULL, NULL, '2026-12-25 16:15:08.686165+00', NULL);
INSERT INTO public.refunds VALUES
	('mh2ut63uzllbqxmnsga4e5rwpf', 'bsfkaceiycqu3blsjnqythntkx', 'yl7wmga4vtijdp24m52zql6kgw', 4500, 0, '{B1}', 'staff', 'pending', 'y6svsy6w676cpptwawx5nn1524', 'mh2ut63uzllbqxmnsga4e5rwpf', '', false, false, '', NULL, NULL, '2026-12-25 16:15:08.72887+00', NULL, NULL),
	('3et6qmsgkyiy6sf552q3deq645', 'abv3cz6ioxoluffwievgtqmb7s', '6fjzapz2fvzzql7kwe7hkhjdgx', 4500, 0, '{C1}', 'staff', 'succeeded', 'qzhat322ws67198q77j9e2yx7r', '3et6qmsgkyiy6sf552q3deq645', '', true, false, '', NULL, NULL, '2026-12-25 16:15:08.743447+00', '2026-12-25 16:15:08.748897+00', '2026-12-25 16:17:08.748897+00'),
	('jfmgzq7vwljylsbqpeuuzsuxfe', 'dcidn2hmcklepttbsaifft74vx', 'q7ljhl2uceyveyuefarge6odab', 4500, 0, '{}', 'late_payment', 'failed', '', 'jfmgzq7vwljylsbqpeuuzsuxfe', '', true, false, '', 'The refund failed. The card is closed.', '2026-12-25 16:15:08.778216+00', '2026-12-25 16:15:08.774381+00', NULL, NULL);
INSERT INTO public.sandbox_account VALUES
	(true, '0028137f-8f90-4860-80e2-d401ae448b29894e9c16-53fd-4fca-b5c0-d7d9a5df9b24', '{}', 0);
INSERT INTO public.screens VALUES
	('sxonenkdisckew476ewlou7xxu', '3k6gloetjncjtcdbupsoberlvp', 'Screen 1', '[{"label": "A", "seats": "SSSSSSSSSSSS"}, {"label": "B", "seats": "SSSSSSSSSSSS"}, {"label": "C", "seats": "SSSSSSSSSSSS"}, {"label": "D", "seats": "SSSSSSSSSSSS"}, {"label": "E", "seats": "SSSSSSSSSSSS"}, {"label": "F", "seats": "SSSSSSSSSSSS"}, {"label": "G", "seats": "CCCC"}]', '2026-12-25 16:15:08.604875+00', NULL);
INSERT INTO public.seats VALUES
	('sxonenkdisckew476ewlou7xxu', 'A1', false),
	('sxonenkdisckew476ewlou7xxu', 'A2', false),
	('sxonenkdisckew476ewlou7xxu', 'A3', false),
	('sxonenkdisckew476ewlou7xxu', 'A4', false),
	('sxonenkdisckew476ewlou7xxu', 'A5', false),
	('sxonenkdisckew476ewlou7xxu', 'A6', false),
	('sxonenkdisckew476ewlou7xxu', 'A7', false),
	('sxonenkdisckew476ewlou7xxu', 'A8', false),
	('sxonenkdisckew476ewlou7xxu', 'A9', false),
	('sxonenkdisckew476ewlou7xxu', 'A10', false),
	('sxonenkdisckew476ewlou7xxu', 'A11', false),
	('sxonenkdisckew476ewlou7xxu', 'A12', false),
	('sxonenkdisckew476ewlou7xxu', 'B1', false),
	('sxonenkdisckew476ewlou7xxu', 'B2', false),
	('sxonenkdisckew476ewlou7xxu', 'B3', false),
	('sxonenkdisckew476ewlou7xxu', 'B4', false),
	('sxonenkdisckew476ewlou7xxu', 'B5', false),
	('sxonenkdisckew476ewlou7xxu', 'B6', false),
	('sxonenkdisckew476ewlou7xxu', 'B7', false),
	('sxonenkdisckew476ewlou7xxu', 'B8', false),
	('sxonenkdisckew476ewlou7xxu', 'B9', false),
	('sxonenkdisckew476ewlou7xxu', 'B10', false),
	('sxonenkdisckew476ewlou7xxu', 'B11', false),
	('sxonenkdisckew476ewlou7xxu', 'B12', false),
	('sxonenkdisckew476ewlou7xxu', 'C1', false),
	('sxonenkdisckew476ewlou7xxu', 'C2', false),
	('sxonenkdisckew476ewlou7xxu', 'C3', false),
	('sxonenkdisckew476ewlou7xxu', 'C4', false),
	('sxonenkdisckew476ewlou7xxu', 'C5', false),
	('sxonenkdisckew476ewlou7xxu', 'C6', false),
	('sxonenkdisckew476ewlou7xxu', 'C7', false),
	('sxonenkdisckew476ewlou7xxu', 'C8', false),
	('sxonenkdisckew476ewlou7xxu', 'C9', false),
	('sxonenkdisckew476ewlou7xxu', 'C10', false),
	('sxonenkdisckew476ewlou7xxu', 'C11', false),
	('sxonenkdisckew476ewlou7xxu', 'C12', false),
	('sxonenkdisckew476ewlou7xxu', 'D1', false),
	('sxonenkdisckew476ewlou7xxu', 'D2', false),
	('sxonenkdisckew476ewlou7xxu', 'D3', false),
	('sxonenkdisckew476ewlou7xxu', 'D4', false),
	('sxonenkdisckew476ewlou7xxu', 'D5', false),
	('sxonenkdisckew476ewlou7xxu', 'D6', false),
	('sxonenkdisckew476ewlou7xxu', 'D7', false),
	('sxonenkdisckew476ewlou7xxu', 'D8', false),
	('sxonenkdisckew476ewlou7xxu', 'D9', false),
	('sxonenkdisckew476ewlou7xxu', 'D10', false),
	('sxonenkdisckew476ewlou7xxu', 'D11', false),
	('sxonenkdisckew476ewlou7xxu', 'D12', false),
	('sxonenkdisckew476ewlou7xxu', 'E1', false),
	('sxonenkdisckew476ewlou7xxu', 'E2', false),
	('sxonenkdisckew476ewlou7xxu', 'E3', false),
	('sxonenkdisckew476ewlou7xxu', 'E4', false),
	('sxonenkdisckew476ewlou7xxu', 'E5', false),
	('sxonenkdisckew476ewlou7xxu', 'E6', false),
	('sxonenkdisckew476ewlou7xxu', 'E7', false),
	('sxonenkdisckew476ewlou7xxu', 'E8', false),
	('sxonenkdisckew476ewlou7xxu', 'E9', false),
	('sxonenkdisckew476ewlou7xxu', 'E10', false),
	('sxonenkdisckew476ewlou7xxu', 'E11', false),
	('sxonenkdisckew476ewlou7xxu', 'E12', false),
	('sxonenkdisckew476ewlou7xxu', 'F1', false),
	('sxonenkdisckew476ewlou7xxu', 'F2', false),
	('sxonenkdisckew476ewlou7xxu', 'F3', false),
	('sxonenkdisckew476ewlou7xxu', 'F4', false),
	('sxonenkdisckew476ewlou7xxu', 'F5', false),
	('sxonenkdisckew476ewlou7xxu', 'F6', false),
	('sxonenkdisckew476ewlou7xxu', 'F7', false),
	('sxonenkdisckew476ewlou7xxu', 'F8', false),
	('sxonenkdisckew476ewlou7xxu', 'F9', false),
	('sxonenkdisckew476ewlou7xxu', 'F10', false),
	('sxonenkdisckew476ewlou7xxu', 'F11', false),
	('sxonenkdisckew476ewlou7xxu', 'F12', false),
	('sxonenkdisckew476ewlou7xxu', 'G1', false),
	('sxonenkdisckew476ewlou7xxu', 'G2', false),
	('sxonenkdisckew476ewlou7xxu', 'G3', false),
	('sxonenkdisckew476ewlou7xxu', 'G4', false);
INSERT INTO public.show_seats VALUES
	('eo474qvuseuggofmyrncywv534', 'A10', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'A11', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'A12', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'A3', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'A4', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'A5', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'A6', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'A7', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'A8', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'A9', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'B10', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'B11', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'B12', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'B3', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'B4', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'B5', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'B6', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'B7', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'B8', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'B9', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'C10', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'C11', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'C12', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'C2', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'C3', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'C4', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'C5', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'C6', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'C7', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'C8', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'C9', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'D10', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'D11', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'D12', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'D2', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'D3', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'D4', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'D5', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'D6', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'D7', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'D8', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'D9', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'E10', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'E11', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'E12', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'E2', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'E3', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'E4', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'E5', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'E6', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'E7', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'E8', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'E9', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'F10', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'F11', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'F12', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'F2', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'F3', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'F4', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'F5', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'F6', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'F7', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'F8', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'F9', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'G3', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'A1', 'held', 'muuulyli2svoypesotlikgaphu', '2076-12-12 16:15:08.694691+00', false),
	('eo474qvuseuggofmyrncywv534', 'A2', 'held', 'muuulyli2svoypesotlikgaphu', '2076-12-12 16:15:08.694691+00', false),
	('eo474qvuseuggofmyrncywv534', 'B1', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'C1', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'G1', 'sold', 'kl4srfus3qg4ggkenp4rhizarw', NULL, false),
	('eo474qvuseuggofmyrncywv534', 'G2', 'sold', 'kl4srfus3qg4ggkenp4rhizarw', NULL, false),
	('eo474qvuseuggofmyrncywv534', 'E1', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'B2', 'sold', 'bsfkaceiycqu3blsjnqythntkx', NULL, false),
	('eo474qvuseuggofmyrncywv534', 'D1', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'F1', 'available', NULL, NULL, false),
	('eo474qvuseuggofmyrncywv534', 'G4', 'available', NULL, NULL, false);
INSERT INTO public.shows VALUES
	('eo474qvuseuggofmyrncywv534', 'bisrum4bntt7ibfqq3zb352f3p', 'sxonenkdisckew476ewlou7xxu', '3k6gloetjncjtcdbupsoberlvp', '2126-12-03 16:15:08+00', '2126-12-03 17:55:08+00', '2126-12-03 17:55:08+00', 4500, '', '', NULL, 'scheduled', '', NULL, '2026-12-25 16:15:08.610672+00');
INSERT INTO public.tickets VALUES
	('how4bu7t4cplbpizer2l2uug5v', 'kl4srfus3qg4ggkenp4rhizarw', 'eo474qvuseuggofmyrncywv534', 'G1', 4050, 'T4PK-5EMB-TGFA-1Z0N', 'valid', NULL, NULL, NULL),
	('minsf6msx5mf3qds47toxyn4lj', 'kl4srfus3qg4ggkenp4rhizarw', 'eo474qvuseuggofmyrncywv534', 'G2', 4050, 'VFZY-X1AP-ZFHJ-XZ10', 'valid', NULL, NULL, NULL),
	('abvgyscdgvbv4eeqpb4ge5xqic', 'bsfkaceiycqu3blsjnqythntkx', 'eo474qvuseuggofmyrncywv534', 'B2', 4500, 'N55J-8CNX-5YYY-39B9', 'valid', NULL, NULL, NULL),
	('xib7twidzzpuks2mbluvbmy7ug', 'bsfkaceiycqu3blsjnqythntkx', 'eo474qvuseuggofmyrncywv534', 'B1', 4500, 'YT5H-G3RF-T6SV-7K40', 'void', 'mh2ut63uzllbqxmnsga4e5rwpf', NULL, NULL),
	('kawlkhqhzefz2nfoekr2yo4pjt', 'abv3cz6ioxoluffwievgtqmb7s', 'eo474qvuseuggofmyrncywv534', 'C1', 4500, 'EYNE-NPP0-GMEX-507P', 'void', '3et6qmsgkyiy6sf552q3deq645', NULL, NULL);
INSERT INTO public.tokens VALUES
	('\x5703452dc953147f38e183418fcf087814a2cd23ed7697882e5f2b1f89423656', 'fokjatnaskxbdyxwagek4rvj7n', 'session', NULL, '2076-12-12 16:15:08.682819+00');
INSERT INTO public.users VALUES
	('admin-token', NULL, 'Admin token', NULL, '2026-12-25 16:15:08.423133+00'),
	('fokjatnaskxbdyxwagek4rvj7n', 'kim@example.com', '', '$argon2id$v=19$m=19456,t=2,p=1$hSWm+OPbaSxJ7tiuMefOcw$7B16Gafw2kDW+i5omh0SlEXjY6OPSMP/hf/vz3kEJGY', '2026-12-25 16:15:08.679402+00'),
	('q7k3ubwrr5ned7oeyfghaqaapo', NULL, '', NULL, '2026-12-25 16:15:08.689322+00'),
	('pe736wvz3dwebof7bdakrrwnjk', NULL, '', NULL, '2026-12-25 16:15:08.703815+00'),
	('6f4at45rhkt42oenmhlh2aoymr', NULL, '', NULL, '2026-12-25 16:15:08.719027+00'),
	('qvwsdx3ma7bb5vj3tq76nfs7ku', NULL, '', NULL, '2026-12-25 16:15:08.735085+00'),
	('ew2xrwnpjhzerfkgyd3f4ub36q', NULL, '', NULL, '2026-12-25 16:15:08.752063+00'),
	('xh4jeecci62smqxkfnzheezsmk', NULL, '', NULL, '2026-12-25 16:15:08.760697+00'),
	('ozq3sqrwxgpj3rewuxhjropctl', NULL, '', NULL, '2026-12-25 16:15:08.770135+00');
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
CREATE INDEX bookings_held ON public.bookings USING btree (customer_id) WHERE (status = 'held'::text);
CREATE INDEX events_by_booking ON public.events USING btree (booking_id, id);
CREATE INDEX events_by_seat ON public.events USING btree (show_id, seat, id) WHERE (seat IS NOT NULL);
CREATE UNIQUE INDEX grant_unique ON public.grants USING btree (user_id, role, COALESCE(cinema_id, ''::text));
CREATE INDEX messages_by_booking ON public.messages USING btree (booking_id);
CREATE INDEX messages_by_user ON public.messages USING btree (user_id, created_at) WHERE (user_id IS NOT NULL);
CREATE INDEX messages_undelivered ON public.messages USING btree (booking_id) WHERE (delivered_at IS NULL);
CREATE INDEX notices_unhandled ON public.notices USING btree (booking_id) WHERE (handled_at IS NULL);
CREATE UNIQUE INDEX one_live_ticket_a_seat ON public.tickets USING btree (show_id, seat) WHERE (status <> 'void'::text);
CREATE UNIQUE INDEX one_payment_buys_the_tickets ON public.payments USING btree (booking_id) WHERE (assigned_to = 'tickets'::text);
CREATE INDEX payments_by_booking ON public.payments USING btree (booking_id);
CREATE INDEX payments_by_provider_ref ON public.payments USING btree (provider_ref);
CREATE INDEX payments_by_transaction ON public.payments USING btree (transaction_ref);
CREATE INDEX payments_in_trouble ON public.payments USING btree (booking_id) WHERE (attention_at IS NOT NULL);
CREATE INDEX payments_returned ON public.payments USING btree (paid_at) WHERE (assigned_to = 'return'::text);
CREATE INDEX payments_to_recheck ON public.payments USING btree (recheck_at) WHERE (recheck_at IS NOT NULL);
CREATE INDEX payments_unfinished ON public.payments USING btree (booking_id) WHERE (finished_at IS NULL);
CREATE INDEX places_admitted ON public.queue_places USING btree (show_id, admitted_until) WHERE (admitted_until IS NOT NULL);
CREATE INDEX places_waiting ON public.queue_places USING btree (show_id, number) WHERE (admitted_at IS NULL);
CREATE UNIQUE INDEX promo_code_unique ON public.promo_codes USING btree (cinema_id, code) WHERE (retired_at IS NULL);
CREATE INDEX refunds_by_booking ON public.refunds USING btree (booking_id);
CREATE INDEX refunds_by_creation ON public.refunds USING btree (created_at);
CREATE INDEX refunds_owed ON public.refunds USING btree (booking_id) WHERE (status <> 'succeeded'::text);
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
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON public.bookings FOR EACH ROW EXECUTE FUNCTION public.log_change('booking');
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON public.payments FOR EACH ROW EXECUTE FUNCTION public.log_change('payment');
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON public.refunds FOR EACH ROW EXECUTE FUNCTION public.log_change('refund');
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON public.reversals FOR EACH ROW EXECUTE FUNCTION public.log_change('reversal');
CREATE TRIGGER log AFTER UPDATE ON public.show_seats FOR EACH ROW WHEN (((old.state IS DISTINCT FROM new.state) OR (old.booking_id IS DISTINCT FROM new.booking_id))) EXECUTE FUNCTION public.log_seat_change();
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON public.tickets FOR EACH ROW EXECUTE FUNCTION public.log_change('ticket');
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
