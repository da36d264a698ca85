SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE EXTENSION IF NOT EXISTS btree_gist WITH SCHEMA public;
COMMENT ON EXTENSION btree_gist IS 'support for indexing common datatypes in GiST';
CREATE EXTENSION IF NOT EXISTS pg_trgm WITH SCHEMA public;
COMMENT ON EXTENSION pg_trgm IS 'text similarity measurement and index searching based on trigrams';
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.users (
    id text NOT NULL,
    email text,
    name text DEFAULT ''::text NOT NULL,
    password_hash text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    vouched_at text[],
    external_id text,
    contact_email text,
    sign_on_issuer text,
    sign_on_subject text,
    verified_at timestamp with time zone,
    CONSTRAINT sign_on_is_the_only_way_in CHECK (((sign_on_subject IS NULL) OR ((email IS NULL) AND (password_hash IS NULL)))),
    CONSTRAINT sign_on_names_its_issuer CHECK (((sign_on_issuer IS NULL) = (sign_on_subject IS NULL)))
);
CREATE FUNCTION public.actor_name(actor text) RETURNS text
    LANGUAGE sql STABLE
    RETURN COALESCE((SELECT COALESCE(NULLIF(users.name, ''::text), users.email) AS "coalesce" FROM public.users WHERE (users.id = actor_name.actor)), ''::text);
CREATE FUNCTION public.announce() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_notify('usher', TG_ARGV[0] || ':' || (to_jsonb(coalesce(NEW, OLD))->>TG_ARGV[1]));
    RETURN NULL;
END $$;
CREATE FUNCTION public.announce_difference() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_notify('usher', 'booking:' || booking_id) FROM exchanges WHERE refund_id = coalesce(NEW.part_of, NEW.id);
    RETURN NULL;
END $$;
CREATE FUNCTION public.announce_whole_refund() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_notify('usher', 'booking:' || booking_id) FROM refunds WHERE id = NEW.part_of;
    RETURN NULL;
END $$;
CREATE FUNCTION public.awaits_resume() RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT restored_at IS NOT NULL AND resumed_at IS NULL OR (home <> database_home()) IS TRUE FROM installation);
END $$;
CREATE TABLE public.exchanges (
    booking_id text NOT NULL,
    tickets integer[] NOT NULL,
    seats text[] NOT NULL,
    lines integer[] NOT NULL,
    value bigint NOT NULL,
    refund_id text,
    CONSTRAINT value_not_negative CHECK ((value >= 0))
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
    by_hand boolean DEFAULT false NOT NULL,
    note text DEFAULT ''::text NOT NULL,
    trouble text,
    attention_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    finished_at timestamp with time zone,
    recheck_at timestamp with time zone,
    trouble_code text,
    accepted_at timestamp with time zone,
    approved_at timestamp with time zone,
    changes integer DEFAULT 1 NOT NULL,
    part_of text,
    tender_id text,
    account_id text,
    points bigint DEFAULT 0 NOT NULL,
    booking_fee bigint DEFAULT 0 NOT NULL,
    passed_on bigint DEFAULT 0 NOT NULL,
    before_receipts boolean DEFAULT false NOT NULL,
    paid_by text,
    shift_id text,
    goodwill_reason text,
    given_by text,
    to_new_card boolean DEFAULT false NOT NULL,
    CONSTRAINT fee_not_negative CHECK ((fee >= 0)),
    CONSTRAINT money_goes_back_to_one_place CHECK (((num_nonnulls(payment_id, account_id) = 1) OR (amount = 0))),
    CONSTRAINT refund_not_negative CHECK ((amount >= 0)),
    CONSTRAINT refund_status_known CHECK ((status = ANY (ARRAY['pending'::text, 'succeeded'::text, 'failed'::text])))
);
CREATE FUNCTION public.refunds_concerning(booking text) RETURNS text[]
    LANGUAGE sql STABLE
    RETURN (SELECT (heads.own || ARRAY(SELECT refunds.id FROM public.refunds WHERE (refunds.part_of = ANY (heads.own)))) FROM (SELECT ARRAY(SELECT refunds.id FROM public.refunds WHERE (refunds.booking_id = refunds_concerning.booking) UNION ALL SELECT exchanges.refund_id FROM public.exchanges WHERE ((exchanges.booking_id = refunds_concerning.booking) AND (exchanges.refund_id IS NOT NULL))) AS own) heads);
CREATE TABLE public.accounts (
    id text NOT NULL,
    kind text NOT NULL,
    cinema_id text NOT NULL,
    currency text NOT NULL,
    member_id text,
    balance bigint DEFAULT 0 NOT NULL,
    frozen_at timestamp with time zone,
    expires_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT account_kind_known CHECK ((kind = ANY (ARRAY['gift_card'::text, 'points'::text]))),
    CONSTRAINT balance_not_negative CHECK ((balance >= 0)),
    CONSTRAINT only_points_have_a_member CHECK (((member_id IS NULL) OR (kind = 'points'::text)))
);
CREATE TABLE public.bookings (
    id text NOT NULL,
    reference text NOT NULL,
    customer_id text,
    show_id text,
    channel text NOT NULL,
    status text NOT NULL,
    ended_reason text,
    seats text[] NOT NULL,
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
    seller_id text,
    refund_terms jsonb NOT NULL,
    usual_hold interval,
    cinema_id text NOT NULL,
    changes integer DEFAULT 1 NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL,
    changed_by_cinema boolean DEFAULT false NOT NULL,
    contact_since timestamp with time zone DEFAULT now(),
    accepted_terms jsonb,
    covered bigint DEFAULT 0 NOT NULL,
    company jsonb,
    before_receipts boolean DEFAULT false NOT NULL,
    gift jsonb,
    member_id text,
    spend_per_point bigint DEFAULT 0 NOT NULL,
    points_earned bigint,
    points_due boolean DEFAULT false NOT NULL,
    replaces_id text,
    first_id text,
    kept_seats text[] DEFAULT '{}'::text[] NOT NULL,
    deadlines_from timestamp with time zone,
    made_by_link text,
    organiser text DEFAULT ''::text NOT NULL,
    remind_at timestamp with time zone,
    group_code text,
    CONSTRAINT booking_status_known CHECK ((status = ANY (ARRAY['held'::text, 'confirmed'::text, 'expired'::text, 'cancelled'::text]))),
    CONSTRAINT channel_known CHECK ((channel = ANY (ARRAY['online'::text, 'counter'::text]))),
    CONSTRAINT confirmed_booking_is_paid CHECK (((status <> 'confirmed'::text) OR (paid_at IS NOT NULL))),
    CONSTRAINT covered_within_total CHECK (((covered >= 0) AND (covered <= total))),
    CONSTRAINT ended_booking_has_reason CHECK (((ended_reason IS NOT NULL) = (status = ANY (ARRAY['expired'::text, 'cancelled'::text])))),
    CONSTRAINT total_not_negative CHECK ((total >= 0))
);
CREATE TABLE public.entries (
    id bigint NOT NULL,
    account_id text NOT NULL,
    kind text NOT NULL,
    units bigint NOT NULL,
    balance bigint NOT NULL,
    booking_id text,
    refund_id text,
    note text DEFAULT ''::text NOT NULL,
    actor_id text DEFAULT NULLIF(current_setting('usher.actor'::text, true), ''::text),
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    expires_at timestamp with time zone
);
CREATE TABLE public.gift_card_codes (
    hash bytea NOT NULL,
    account_id text NOT NULL,
    hint text NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    revoked_at timestamp with time zone
);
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
    trouble_code text,
    action_asked_at timestamp with time zone,
    action_expires_at timestamp with time zone,
    closes_at timestamp with time zone,
    changes integer DEFAULT 1 NOT NULL,
    taken_by text,
    shift_id text,
    CONSTRAINT assignment_known CHECK ((assigned_to = ANY (ARRAY['tickets'::text, 'return'::text]))),
    CONSTRAINT paid_money_is_assigned CHECK (((status = 'paid'::text) = (assigned_to IS NOT NULL))),
    CONSTRAINT payment_status_known CHECK ((status = ANY (ARRAY['creating'::text, 'open'::text, 'processing'::text, 'paid'::text, 'closed'::text])))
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
    outcome text DEFAULT 'lost'::text NOT NULL,
    taken_at timestamp with time zone DEFAULT now(),
    returned_at timestamp with time zone,
    CONSTRAINT money_is_gone_while_contested_or_lost CHECK ((((taken_at IS NOT NULL) AND (returned_at IS NULL)) = (outcome = ANY (ARRAY['contested'::text, 'lost'::text])))),
    CONSTRAINT reversal_outcome_known CHECK ((outcome = ANY (ARRAY['inquiry'::text, 'dismissed'::text, 'contested'::text, 'won'::text, 'lost'::text]))),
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
    changes integer DEFAULT 0 NOT NULL,
    trailer_minutes integer DEFAULT 0 NOT NULL,
    price_rules jsonb DEFAULT '[]'::jsonb NOT NULL,
    ticket_types text[] DEFAULT '{}'::text[] NOT NULL,
    capacity integer DEFAULT 0 NOT NULL,
    CONSTRAINT base_price_not_negative CHECK ((base_price >= 0)),
    CONSTRAINT capacity_not_negative CHECK ((capacity >= 0)),
    CONSTRAINT show_status_known CHECK ((status = ANY (ARRAY['scheduled'::text, 'paused'::text, 'cancelled'::text]))),
    CONSTRAINT show_times_in_order CHECK (((starts_at < ends_at) AND (ends_at <= busy_until))),
    CONSTRAINT trailers_not_negative CHECK ((trailer_minutes >= 0))
);
CREATE VIEW public.sold_cards AS
 SELECT e.booking_id,
    a.id,
    e.units AS amount,
    a.balance,
    a.expires_at,
    (a.frozen_at IS NOT NULL) AS frozen,
    (EXISTS ( SELECT
           FROM public.entries
          WHERE ((entries.account_id = a.id) AND (entries.kind = 'replaced'::text)))) AS replaced
   FROM (public.entries e
     JOIN public.accounts a ON ((a.id = e.account_id)))
  WHERE (e.kind = 'sold'::text);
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
    changes integer DEFAULT 1 NOT NULL,
    number integer,
    CONSTRAINT ticket_status_known CHECK ((status = ANY (ARRAY['valid'::text, 'used'::text, 'void'::text]))),
    CONSTRAINT void_ticket_has_refund CHECK (((status = 'void'::text) = (refund_id IS NOT NULL)))
);
CREATE FUNCTION public.booking_in_use(b public.bookings) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN (((b).status = 'held'::text) OR (((b).status = 'confirmed'::text) AND (EXISTS (SELECT FROM public.shows s WHERE ((s.id = (booking_in_use.b).show_id) AND ((s.status = 'cancelled'::text) OR ((s.ends_at > now()) AND (EXISTS (SELECT FROM public.tickets WHERE ((tickets.booking_id = (booking_in_use.b).id) AND (tickets.status = 'valid'::text)))))))))) OR (((b).status = 'confirmed'::text) AND ((b).show_id IS NULL) AND (EXISTS (SELECT FROM public.sold_cards card WHERE ((card.booking_id = (booking_in_use.b).id) AND ((card.expires_at <= now()) IS NOT TRUE) AND (NOT (EXISTS (SELECT FROM public.gift_card_codes WHERE ((gift_card_codes.account_id = card.id) AND (gift_card_codes.revoked_at IS NULL))))))))) OR (EXISTS (SELECT FROM public.payments WHERE ((payments.booking_id = (booking_in_use.b).id) AND (payments.finished_at IS NULL)))) OR (EXISTS (SELECT FROM public.refunds WHERE ((refunds.id = ANY ((SELECT public.refunds_concerning((booking_in_use.b).id) AS refunds_concerning)::text[])) AND (refunds.status <> 'succeeded'::text)))) OR (EXISTS (SELECT FROM public.reversals WHERE ((reversals.booking_id = (booking_in_use.b).id) AND ((reversals.status = 'open'::text) OR (reversals.outcome = ANY (ARRAY['inquiry'::text, 'contested'::text])))))));
CREATE FUNCTION public.kept_until(booking text, other_than_payment text DEFAULT ''::text) RETURNS timestamp with time zone
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT b.expires_at + coalesce(b.usual_hold, b.expires_at - b.created_at) FROM bookings b WHERE b.id = booking AND b.status = 'held' AND EXISTS (
        SELECT FROM notices n WHERE n.booking_id = booking AND n.handled_at IS NULL AND n.claim = 'paid' AND n.received_at <= b.expires_at
        AND n.payment_id <> other_than_payment));
END $$;
CREATE FUNCTION public.booking_is_live(b public.bookings, at timestamp with time zone) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN (((b).status = 'confirmed'::text) OR (((b).status = 'held'::text) AND (((b).expires_at > at) OR ((public.kept_until((b).id) > at) IS TRUE))));
CREATE FUNCTION public.payment_is_reversed(payment text, since timestamp with time zone DEFAULT NULL::timestamp with time zone) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN EXISTS (SELECT FROM reversals WHERE payment_id = payment AND taken_at > coalesce(since, '-infinity') AND returned_at IS NULL);
END $$;
CREATE TABLE public.tenders (
    id text NOT NULL,
    booking_id text NOT NULL,
    source text NOT NULL,
    amount bigint NOT NULL,
    points bigint DEFAULT 0 NOT NULL,
    payment_id text,
    account_id text,
    from_tender_id text,
    CONSTRAINT tender_has_one_source CHECK ((((payment_id IS NOT NULL) = (source = 'payment'::text)) AND (num_nonnulls(payment_id, account_id) = 1))),
    CONSTRAINT tender_has_value CHECK ((amount > 0)),
    CONSTRAINT tender_source_known CHECK ((source = ANY (ARRAY['payment'::text, 'gift_card'::text, 'points'::text])))
);
CREATE FUNCTION public.booking_is_reversed(booking text) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN (EXISTS (SELECT FROM public.tenders WHERE ((tenders.booking_id = booking_is_reversed.booking) AND public.payment_is_reversed(tenders.payment_id))));
CREATE FUNCTION public.business_day(at timestamp with time zone, time_zone text, day_starts_hour integer) RETURNS date
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (((at AT TIME ZONE time_zone) - make_interval(hours => day_starts_hour)))::date;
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
    payment_account text DEFAULT ''::text NOT NULL,
    ticket_type_rules jsonb DEFAULT '[]'::jsonb NOT NULL,
    taxes jsonb DEFAULT '[]'::jsonb NOT NULL,
    prices_include_tax boolean DEFAULT true NOT NULL,
    booking_fee bigint DEFAULT 0 NOT NULL,
    booking_fee_refundable boolean DEFAULT true NOT NULL,
    point_value bigint DEFAULT 0 NOT NULL,
    seller_name text DEFAULT ''::text NOT NULL,
    seller_address text DEFAULT ''::text NOT NULL,
    tax_id text DEFAULT ''::text NOT NULL,
    smallest_coin bigint DEFAULT 0 NOT NULL,
    film_week_starts text DEFAULT 'fri'::text NOT NULL,
    levies jsonb DEFAULT '[]'::jsonb NOT NULL,
    levy_history jsonb DEFAULT '[]'::jsonb NOT NULL,
    gift_card_months integer DEFAULT 0 NOT NULL,
    takes_chain_gift_cards boolean DEFAULT false NOT NULL,
    gift_card_amounts bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    gift_card_least bigint DEFAULT 0 NOT NULL,
    gift_card_most bigint DEFAULT 0 NOT NULL,
    spend_per_point bigint DEFAULT 0 NOT NULL,
    last_exchange_minutes integer DEFAULT 30 NOT NULL,
    max_online_seats integer DEFAULT 10 NOT NULL,
    CONSTRAINT booking_fee_not_negative CHECK ((booking_fee >= 0)),
    CONSTRAINT film_week_starts_on_a_weekday CHECK ((film_week_starts = ANY (ARRAY['mon'::text, 'tue'::text, 'wed'::text, 'thu'::text, 'fri'::text, 'sat'::text, 'sun'::text]))),
    CONSTRAINT gift_card_months_not_negative CHECK ((gift_card_months >= 0)),
    CONSTRAINT point_value_not_negative CHECK ((point_value >= 0)),
    CONSTRAINT refund_fee_not_negative CHECK ((refund_fee >= 0)),
    CONSTRAINT refund_limits_in_order CHECK ((free_refund_minutes >= last_refund_minutes)),
    CONSTRAINT smallest_coin_not_negative CHECK ((smallest_coin >= 0)),
    CONSTRAINT spend_per_point_not_negative CHECK ((spend_per_point >= 0))
);
CREATE FUNCTION public.charges(c public.cinemas) RETURNS jsonb
    LANGUAGE sql STABLE
    RETURN jsonb_build_object('taxes', (c).taxes, 'tax_added', (NOT (c).prices_include_tax), 'booking_fee', (c).booking_fee);
CREATE FUNCTION public.count_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    NEW.changes := OLD.changes + 1;
    CASE TG_TABLE_NAME
    WHEN 'shows' THEN PERFORM pg_notify('usher', 'booked_show:' || NEW.id);
    WHEN 'bookings' THEN PERFORM pg_notify('usher', 'booking:' || NEW.id);
    ELSE PERFORM pg_notify('usher', 'booking:' || NEW.booking_id);
    END CASE;
    RETURN NEW;
END $$;
CREATE FUNCTION public.database_home() RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT concat_ws('/', system_identifier, (SELECT oid FROM pg_database WHERE datname = current_database()), 'installation'::regclass::oid,
                             current_setting('usher.files', true))
            FROM pg_control_system());
END $$;
CREATE FUNCTION public.exchanges_close_at(b public.bookings, s public.shows, c public.cinemas) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    RETURN ((s).starts_at - make_interval(mins => CASE WHEN (b).changed_by_cinema THEN 0 ELSE (c).last_exchange_minutes END));
CREATE FUNCTION public.next_reminder(deadline timestamp with time zone, at timestamp with time zone) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    RETURN (SELECT min((next_reminder.deadline - ahead.ahead)) AS min FROM unnest(ARRAY['72:00:00'::interval, '24:00:00'::interval]) ahead(ahead) WHERE ((next_reminder.deadline - ahead.ahead) > (next_reminder.at + '01:00:00'::interval)));
CREATE FUNCTION public.first_reminder(deadline timestamp with time zone, at timestamp with time zone) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    RETURN COALESCE(public.next_reminder(deadline, at), (at + ((deadline - at) / (2)::double precision)));
CREATE FUNCTION public.has_members(c public.cinemas) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN c.spend_per_point + c.point_value > 0 OR c.price_rules @> '[{"members_only": true}]'
        OR EXISTS (SELECT FROM campaigns WHERE cinema_id = c.id AND members_only AND retired_at IS NULL)
        OR EXISTS (SELECT FROM shows WHERE cinema_id = c.id AND ends_at > now() AND price_rules @> '[{"members_only": true}]');
END $$;
CREATE FUNCTION public.is_member(who text) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN (EXISTS (SELECT FROM public.users WHERE ((users.id = is_member.who) AND (num_nonnulls(users.email, users.sign_on_subject, users.external_id) > 0))));
CREATE FUNCTION public.is_place(seat text) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN starts_with(seat, '~'::text);
CREATE TABLE public.grants (
    user_id text NOT NULL,
    role text NOT NULL,
    cinema_id text,
    grant_id bigint NOT NULL,
    CONSTRAINT role_known CHECK ((role = ANY (ARRAY['door'::text, 'cashier'::text, 'operator'::text, 'support'::text, 'admin'::text])))
);
CREATE FUNCTION public.is_staff(person text) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN (EXISTS (SELECT FROM public.grants WHERE (grants.user_id = is_staff.person)));
CREATE TABLE public.screens (
    id text NOT NULL,
    cinema_id text NOT NULL,
    name text NOT NULL,
    plan jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    retired_at timestamp with time zone,
    categories jsonb DEFAULT '[]'::jsonb NOT NULL,
    places integer DEFAULT 0 NOT NULL,
    CONSTRAINT places_not_negative CHECK ((places >= 0))
);
CREATE FUNCTION public.is_unreserved(s public.shows, r public.screens) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN (((s).capacity > 0) OR ((r).places > 0));
CREATE FUNCTION public.linked_bookings(booking text) RETURNS text[]
    LANGUAGE sql STABLE
    RETURN (SELECT (COALESCE(b.first_id, b.id) || ARRAY(SELECT bookings.id FROM public.bookings WHERE (bookings.first_id = COALESCE(b.first_id, b.id)))) FROM public.bookings b WHERE (b.id = linked_bookings.booking));
CREATE FUNCTION public.log_card_entry() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO events (type, cinema_id, data)
    SELECT 'gift_card.' || NEW.kind, cinema_id, jsonb_strip_nulls(jsonb_build_object(
        'id', id, 'amount', NEW.units, 'balance', NEW.balance, 'currency', currency, 'booking_id', NEW.booking_id))
    FROM accounts WHERE id = NEW.account_id AND kind = 'gift_card';
    RETURN NULL;
END $$;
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
CREATE FUNCTION public.log_grant() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO events (type, cinema_id, data)
    SELECT type, cinema_id, jsonb_build_object('id', user_id, 'role', role) FROM (VALUES
        ('staff.role_revoked', OLD.user_id, OLD.role, OLD.cinema_id),
        ('staff.role_granted', NEW.user_id, NEW.role, NEW.cinema_id)
    ) AS changes (type, user_id, role, cinema_id) WHERE user_id IS NOT NULL;
    RETURN NULL;
END $$;
CREATE FUNCTION public.log_movement() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO events (type, cinema_id, data)
    SELECT 'shift.cash_moved', cinema_id, jsonb_build_object('id', id, 'cashier_id', cashier_id, 'currency', currency, 'amount', NEW.amount)
    FROM shifts WHERE id = NEW.shift_id;
    RETURN NULL;
END $$;
CREATE FUNCTION public.log_new_owner() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO events (type, booking_id, show_id, data)
    VALUES ('booking.owner_changed', NEW.id, NEW.show_id, jsonb_build_object('old_customer_id', OLD.customer_id, 'customer_id', NEW.customer_id));
    RETURN NULL;
END $$;
CREATE FUNCTION public.log_points_entry() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO events (type, cinema_id, data)
    SELECT 'points.' || NEW.kind, cinema_id, jsonb_strip_nulls(jsonb_build_object(
        'member_id', member_id, 'points', NEW.units, 'balance', NEW.balance, 'booking_id', NEW.booking_id))
    FROM accounts WHERE id = NEW.account_id AND kind = 'points';
    RETURN NULL;
END $$;
CREATE FUNCTION public.log_reseating() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO events (type, booking_id, show_id, data)
    SELECT 'booking.reseated', NEW.id, NEW.show_id,
           jsonb_build_object('seats', NEW.seats, 'old_seats', array_agg(was ORDER BY number), 'new_seats', array_agg(seat ORDER BY number))
    FROM unnest(OLD.seats, NEW.seats) WITH ORDINALITY AS moves (was, seat, number) WHERE was IS DISTINCT FROM seat;
    RETURN NULL;
END $$;
CREATE FUNCTION public.log_reversal_of_value() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO events (type, booking_id, show_id, data)
    SELECT 'exchange.payment_reversed', b.id, b.show_id, jsonb_build_object('booking_id', NEW.booking_id, 'kind', NEW.kind, 'amount', NEW.amount)
    FROM bookings b WHERE b.id = ANY ((SELECT linked_bookings(NEW.booking_id))::text[]) AND b.paid_at IS NOT NULL
    AND EXISTS (SELECT FROM tenders WHERE booking_id = b.id AND payment_id = NEW.payment_id AND from_tender_id IS NOT NULL);
    RETURN NULL;
END $$;
CREATE FUNCTION public.log_reversal_outcome() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO events (type, booking_id, data)
    VALUES ('reversal.' || NEW.outcome, NEW.booking_id, jsonb_build_object('id', NEW.id, 'kind', NEW.kind, 'amount', NEW.amount));
    RETURN NULL;
END $$;
CREATE FUNCTION public.log_row() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    subject text := TG_ARGV[0];
    was jsonb := to_jsonb(OLD);
    latest jsonb := coalesce(to_jsonb(NEW), was);
    -- A cinema starts as a blank row, which gets its settings in the same transaction.
    made boolean := TG_OP = 'INSERT' OR subject = 'cinema' AND was->>'currency' = '';
    changed text[];
BEGIN
    IF subject = 'cinema' AND latest->>'currency' = '' THEN
        RETURN NULL;
    ELSIF TG_OP = 'UPDATE' AND NOT made THEN
        changed := ARRAY(SELECT key FROM jsonb_each(latest - TG_ARGV[2]::text[]) WHERE value <> was->key ORDER BY key);
        -- A show's end moves with its start, which show.moved tells of.
        IF changed = '{}' OR changed = '{ends_at}' AND was->'starts_at' <> latest->'starts_at' THEN
            RETURN NULL;
        END IF;
    END IF;
    INSERT INTO events (type, cinema_id, show_id, data) VALUES (
        subject || CASE WHEN made THEN '.created'
                        WHEN TG_OP = 'DELETE' THEN '.deleted'
                        WHEN 'retired_at' = ANY (changed) AND was->>'retired_at' IS NULL THEN '.retired'
                        WHEN 'revoked_at' = ANY (changed) AND was->>'revoked_at' IS NULL THEN '.revoked'
                        ELSE '.updated' END,
        latest->>CASE subject WHEN 'cinema' THEN 'id' ELSE 'cinema_id' END,
        CASE subject WHEN 'show' THEN latest->>'id' END,
        jsonb_strip_nulls(jsonb_build_object('changed', changed)
            || (SELECT jsonb_object_agg(name, latest->name) FROM unnest(TG_ARGV[1]::text[] || '{id}') name)));
    RETURN NULL;
END $$;
CREATE FUNCTION public.log_screen_seat() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO events (type, cinema_id, seat, data)
    SELECT CASE WHEN NEW.blocked THEN 'screen.seat_blocked' ELSE 'screen.seat_unblocked' END, cinema_id, NEW.seat, jsonb_build_object('id', id)
    FROM screens WHERE id = NEW.screen_id;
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
CREATE FUNCTION public.log_shift() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO events (type, cinema_id, data) VALUES (CASE TG_OP WHEN 'INSERT' THEN 'shift.opened' ELSE 'shift.closed' END, NEW.cinema_id,
        jsonb_strip_nulls(jsonb_build_object(
            'id', NEW.id, 'cashier_id', NEW.cashier_id, 'currency', NEW.currency, 'float', NEW.opening_float,
            'expected', NEW.expected_cash, 'counted', NEW.counted_cash, 'expected_card', NEW.expected_card, 'counted_card', NEW.counted_card)));
    RETURN NULL;
END $$;
CREATE FUNCTION public.log_show_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO events (type, show_id, data)
    SELECT type, NEW.id, data FROM (VALUES
        (OLD.status <> NEW.status, CASE NEW.status WHEN 'scheduled' THEN 'show.resumed' ELSE 'show.' || NEW.status END,
         jsonb_strip_nulls(jsonb_build_object('reason', nullif(NEW.cancel_reason, '')))),
        ((OLD.starts_at, OLD.screen_id) <> (NEW.starts_at, NEW.screen_id), 'show.moved',
         jsonb_build_object('old_starts_at', OLD.starts_at, 'starts_at', NEW.starts_at, 'old_screen_id', OLD.screen_id, 'screen_id', NEW.screen_id)),
        (OLD.base_price <> NEW.base_price, 'show.repriced', jsonb_build_object('old_base_price', OLD.base_price, 'base_price', NEW.base_price))
    ) AS changes (happened, type, data) WHERE happened;
    RETURN NULL;
END $$;
CREATE FUNCTION public.member_number(who text) RETURNS text
    LANGUAGE sql IMMUTABLE
    RETURN upper("left"(md5(who), 12));
CREATE FUNCTION public.minutes_put_off(show text, deadlines_from timestamp with time zone) RETURNS integer
    LANGUAGE sql STABLE STRICT
    RETURN (SELECT (GREATEST(ceil((EXTRACT(epoch FROM (shows.starts_at - minutes_put_off.deadlines_from)) / (60)::numeric)), (0)::numeric))::integer AS "greatest" FROM public.shows WHERE (shows.id = minutes_put_off.show));
CREATE FUNCTION public.number_events(batch integer) RETURNS boolean
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_custom_plan'
    AS $$
DECLARE
    was feed_progress;
    newest bigint := (SELECT coalesce(max(id), 0) FROM events);
    writing text[];
    numbered integer;
    reached bigint;
BEGIN
    IF newest <= (SELECT settled FROM feed_progress) THEN
        RETURN false;
    END IF;
    PERFORM pg_advisory_xact_lock(hashtext('usher: number events'));
    SELECT * INTO was FROM feed_progress;
    -- A transaction takes this lock before it draws an id, and keeps it until its rows are visible.
    writing := ARRAY(SELECT virtualtransaction FROM pg_locks WHERE relation = 'events'::regclass AND mode = 'RowExclusiveLock'
                     AND database = (SELECT oid FROM pg_database WHERE datname = current_database()));
    WITH fresh AS (
        SELECT * FROM events e
        WHERE id > was.settled AND NOT EXISTS (SELECT FROM feed_entries WHERE event_id = e.id AND event_id > was.settled)
        ORDER BY id LIMIT batch
    ), entered AS (
        INSERT INTO feed_entries (position, event_id, cinema_id)
        SELECT (SELECT coalesce(max(position), 0) FROM feed_entries) + row_number() OVER (ORDER BY e.id), e.id, coalesce(
            e.cinema_id,
            (SELECT cinema_id FROM bookings WHERE id = e.booking_id),
            (SELECT cinema_id FROM shows WHERE id = e.show_id),
            (SELECT max(cinema_id) FROM events WHERE show_id = e.show_id AND type LIKE 'show.%'))
        FROM fresh e RETURNING event_id
    )
    SELECT count(*), max(event_id) INTO numbered, reached FROM entered;
    IF NOT was.writers && writing THEN
        UPDATE feed_progress SET seen = newest, writers = writing,
               settled = greatest(settled, least(seen, CASE numbered WHEN batch THEN reached END));
    END IF;
    RETURN numbered = batch;
END $$;
CREATE FUNCTION public.payment_status(payment text) RETURNS text
    LANGUAGE sql STABLE
    RETURN (SELECT payments.status FROM public.payments WHERE (payments.id = payment_status.payment));
CREATE FUNCTION public.payment_must_close(p public.payments, b public.bookings) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN (((p).finished_at IS NULL) AND (((b).status <> 'held'::text) OR ((((p).closes_at <= now()) AND ((p).status <> 'processing'::text)) IS TRUE) OR (((p).id <> (b).payment_id) AND (public.payment_status((b).payment_id) <> 'creating'::text))));
CREATE FUNCTION public.pays_at(a public.accounts, c public.cinemas) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN (((a).currency = (c).currency) AND (((a).cinema_id = (c).id) OR (((a).kind = 'gift_card'::text) AND (c).takes_chain_gift_cards)));
CREATE TABLE public.lines (
    booking_id text NOT NULL,
    "position" integer NOT NULL,
    kind text NOT NULL,
    ticket integer,
    type text,
    seat_kind text,
    category text,
    price bigint NOT NULL,
    discount bigint DEFAULT 0 NOT NULL,
    amount bigint NOT NULL,
    tax bigint DEFAULT 0 NOT NULL,
    taxes jsonb,
    offer jsonb,
    CONSTRAINT line_kind_known CHECK ((kind = ANY (ARRAY['ticket'::text, 'fee'::text, 'gift_card'::text, 'rounding'::text]))),
    CONSTRAINT only_rounding_is_negative CHECK (((amount >= 0) OR (kind = 'rounding'::text))),
    CONSTRAINT tax_is_included_or_added CHECK (((amount = (price - discount)) OR (amount = ((price - discount) + tax))))
);
CREATE TABLE public.refund_lines (
    refund_id text NOT NULL,
    booking_id text NOT NULL,
    "position" integer NOT NULL,
    amount bigint NOT NULL,
    tax bigint DEFAULT 0 NOT NULL,
    taxes jsonb
);
CREATE FUNCTION public.points_warranted(b public.bookings) RETURNS bigint
    LANGUAGE sql STABLE
    RETURN CASE WHEN (((b).spend_per_point = 0) OR ((b).paid_at IS NULL) OR (EXISTS (SELECT FROM public.shows WHERE ((shows.id = (points_warranted.b).show_id) AND (shows.status = 'cancelled'::text))))) THEN (0)::bigint ELSE ((GREATEST((((SELECT COALESCE(sum(((l.amount)::numeric - (SELECT COALESCE(sum(r.amount), (0)::numeric) AS "coalesce" FROM public.refund_lines r WHERE ((r.booking_id = l.booking_id) AND (r."position" = l."position"))))), (0)::numeric) AS "coalesce" FROM public.lines l WHERE ((l.booking_id = (points_warranted.b).id) AND (l.kind = 'ticket'::text))) - (SELECT COALESCE(sum((((t.amount)::numeric - (SELECT COALESCE(sum(refunds.amount), (0)::numeric) AS "coalesce" FROM public.refunds WHERE (refunds.tender_id = t.id))) - (SELECT COALESCE(sum(n.amount), (0)::numeric) AS "coalesce" FROM (public.tenders n JOIN public.bookings later ON ((later.id = n.booking_id))) WHERE ((n.from_tender_id = t.id) AND (later.paid_at IS NOT NULL))))), (0)::numeric) AS "coalesce" FROM public.tenders t WHERE ((t.booking_id = (points_warranted.b).id) AND (t.source = 'points'::text)))) - (SELECT COALESCE(sum(reversals.amount), (0)::numeric) AS "coalesce" FROM public.reversals WHERE ((reversals.outcome = 'lost'::text) AND (reversals.payment_id IN (SELECT tenders.payment_id FROM public.tenders WHERE (tenders.booking_id = (points_warranted.b).id)))))), (0)::numeric))::bigint / (b).spend_per_point) END;
CREATE FUNCTION public.provider_grace(b public.bookings) RETURNS interval
    LANGUAGE sql IMMUTABLE
    RETURN (LEAST(((b).expires_at - (b).created_at), '00:08:00'::interval) / (4)::double precision);
CREATE FUNCTION public.reckon_refunded_points() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE bookings SET points_due = true WHERE id = NEW.booking_id AND points_earned > 0 AND NOT points_due;
    RETURN NULL;
END $$;
CREATE FUNCTION public.reckon_reversed_points() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE bookings b SET points_due = true WHERE id = ANY ((SELECT linked_bookings(NEW.booking_id))::text[]) AND spend_per_point > 0 AND paid_at IS NOT NULL
    AND EXISTS (SELECT FROM tenders WHERE booking_id = b.id AND payment_id = NEW.payment_id);
    RETURN NULL;
END $$;
CREATE FUNCTION public.refund_terms(c public.cinemas) RETURNS jsonb
    LANGUAGE sql STABLE
    RETURN jsonb_build_object('free_minutes', (c).free_refund_minutes, 'last_minutes', (c).last_refund_minutes, 'fee', (c).refund_fee, 'keeps_booking_fee', (NOT (c).booking_fee_refundable));
CREATE FUNCTION public.refund_terms(b public.bookings, c public.cinemas) RETURNS jsonb
    LANGUAGE sql STABLE
    RETURN CASE WHEN (b).changed_by_cinema THEN jsonb_build_object('free_minutes', 0, 'last_minutes', 0, 'fee', 0) ELSE jsonb_build_object('free_minutes', (LEAST((((b).refund_terms -> 'free_minutes'::text))::integer, (c).free_refund_minutes) + COALESCE(public.minutes_put_off((b).show_id, (b).deadlines_from), 0)), 'last_minutes', (LEAST((((b).refund_terms -> 'last_minutes'::text))::integer, (c).last_refund_minutes) + COALESCE(public.minutes_put_off((b).show_id, (b).deadlines_from), 0)), 'fee', LEAST((((b).refund_terms -> 'fee'::text))::bigint, (c).refund_fee), 'keeps_booking_fee', (((b).refund_terms @> '{"keeps_booking_fee": true}'::jsonb) AND (NOT (c).booking_fee_refundable))) END;
CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE 'a row of % never changes', TG_TABLE_NAME;
END $$;
CREATE FUNCTION public.reserved(account text, other_than_booking text, at timestamp with time zone) RETURNS bigint
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT coalesce(sum(CASE t.source WHEN 'points' THEN t.points ELSE t.amount END), 0) FROM tenders t JOIN bookings b ON b.id = t.booking_id
            WHERE t.account_id = account AND t.from_tender_id IS NULL AND b.id <> other_than_booking AND b.status = 'held' AND booking_is_live(b, at));
END $$;
CREATE FUNCTION public.revoke_links() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM tokens WHERE user_id = NEW.customer_id AND booking_id = NEW.id;
    RETURN NULL;
END $$;
CREATE FUNCTION public.running_campaigns(cinema text, at timestamp with time zone) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT jsonb_agg(c ORDER BY created_at, id) FROM campaigns c
            WHERE cinema_id = cinema AND retired_at IS NULL AND tstzrange(valid_from, valid_until) @> at);
END $$;
CREATE FUNCTION public.sales_close_at(s public.shows, c public.cinemas, channel text) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    RETURN CASE channel WHEN 'online'::text THEN LEAST(((s).starts_at - make_interval(mins => (c).sales_close_minutes)), (s).ends_at) ELSE (s).ends_at END;
CREATE FUNCTION public.sales_state(s public.shows, c public.cinemas, channel text, at timestamp with time zone) RETURNS text
    LANGUAGE sql STABLE
    RETURN CASE WHEN ((s).status = 'cancelled'::text) THEN 'cancelled'::text WHEN (at >= public.sales_close_at(s, c, channel)) THEN 'closed'::text WHEN ((s).status = 'paused'::text) THEN 'paused'::text WHEN (at < (s).sales_open_at) THEN 'not_open'::text ELSE 'open'::text END;
CREATE FUNCTION public.seal_shift() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    NEW.seal := shift_seal(NEW);
    RETURN NEW;
END $$;
CREATE TABLE public.show_seats (
    show_id text NOT NULL,
    seat text NOT NULL,
    state text DEFAULT 'available'::text NOT NULL,
    booking_id text,
    held_until timestamp with time zone,
    block_when_free boolean DEFAULT false NOT NULL,
    blocked_for_show boolean DEFAULT false NOT NULL,
    CONSTRAINT held_seat_has_deadline CHECK (((held_until IS NOT NULL) = (state = 'held'::text))),
    CONSTRAINT seat_state_known CHECK ((state = ANY (ARRAY['available'::text, 'held'::text, 'sold'::text, 'blocked'::text]))),
    CONSTRAINT taken_seat_has_owner CHECK (((booking_id IS NOT NULL) = (state = ANY (ARRAY['held'::text, 'sold'::text]))))
)
WITH (fillfactor='70');
CREATE FUNCTION public.seat_state(s public.show_seats, at timestamp with time zone) RETURNS text
    LANGUAGE sql STABLE
    RETURN CASE WHEN (((s).state <> 'held'::text) OR ((s).held_until > at)) THEN (s).state WHEN (public.kept_until((s).booking_id) > at) THEN 'held'::text WHEN (s).block_when_free THEN 'blocked'::text ELSE 'available'::text END;
CREATE TABLE public.shifts (
    id text NOT NULL,
    cinema_id text NOT NULL,
    cashier_id text NOT NULL,
    currency text NOT NULL,
    opening_float bigint NOT NULL,
    opened_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    closed_at timestamp with time zone,
    closed_by text,
    expected_cash bigint,
    counted_cash bigint,
    expected_card bigint,
    counted_card bigint,
    note text DEFAULT ''::text NOT NULL,
    seal text,
    CONSTRAINT closed_shift_is_counted CHECK ((num_nonnulls(closed_at, closed_by, expected_cash, counted_cash, expected_card, seal) = ANY (ARRAY[0, 6]))),
    CONSTRAINT float_not_negative CHECK ((opening_float >= 0))
);
CREATE FUNCTION public.shift_seal(s public.shifts) RETURNS text
    LANGUAGE sql STABLE
    RETURN encode(sha256(convert_to((jsonb_build_array((s).cinema_id, (s).cashier_id, (s).currency, (s).opening_float, EXTRACT(epoch FROM (s).opened_at), EXTRACT(epoch FROM (s).closed_at), (s).closed_by, (s).expected_cash, (s).counted_cash, (s).expected_card, (s).counted_card, (s).note))::text, 'UTF8'::name)), 'hex'::text);
CREATE FUNCTION public.spendable(a public.accounts, booking text, at timestamp with time zone) RETURNS bigint
    LANGUAGE sql STABLE
    RETURN CASE WHEN (((a).frozen_at IS NOT NULL) OR ((a).expires_at <= at)) THEN (0)::bigint ELSE GREATEST(((a).balance - public.reserved((a).id, booking, at)), (0)::bigint) END;
CREATE FUNCTION public.without_contact(note text, b public.bookings) RETURNS text
    LANGUAGE sql STABLE
    RETURN COALESCE(regexp_replace(note, (SELECT string_agg(regexp_replace(part.part, '\W'::text, '\\\&'::text, 'g'::text), '|'::text) AS string_agg FROM unnest(ARRAY[(without_contact.b).email, (without_contact.b).phone, (SELECT users.email FROM public.users WHERE (users.id = (without_contact.b).customer_id))]) part(part) WHERE (part.part <> ''::text)), '***'::text, 'gi'::text), note);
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
CREATE TABLE public.api_keys (
    id text NOT NULL,
    hash bytea NOT NULL,
    scopes text[] NOT NULL,
    cinema_ids text[],
    first_id text,
    created_by text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone,
    revoked_at timestamp with time zone,
    CONSTRAINT key_has_a_cinema CHECK ((cardinality(cinema_ids) > 0)),
    CONSTRAINT scopes_known CHECK (((cardinality(scopes) > 0) AND (scopes <@ '{customers,sell,programme,reports,events,metrics}'::text[])))
);
CREATE VIEW public.attention AS
SELECT
    NULL::text AS booking_id,
    NULL::text AS kind,
    NULL::text AS subject_id,
    NULL::text AS code,
    NULL::text AS cause,
    NULL::timestamp with time zone AS since;
CREATE TABLE public.booking_requests (
    id text NOT NULL,
    fingerprint text NOT NULL,
    request jsonb,
    start_by timestamp with time zone NOT NULL,
    refusal jsonb
);
CREATE TABLE public.brand (
    only_row boolean DEFAULT true NOT NULL,
    name text DEFAULT ''::text NOT NULL,
    color text DEFAULT ''::text NOT NULL,
    terms_url text DEFAULT ''::text NOT NULL,
    terms_version text DEFAULT ''::text NOT NULL,
    privacy_url text DEFAULT ''::text NOT NULL,
    imprint_url text DEFAULT ''::text NOT NULL,
    logo bytea,
    CONSTRAINT color_is_hex CHECK ((color ~ '^(#[0-9a-f]{6})?$'::text)),
    CONSTRAINT one_brand CHECK (only_row)
);
CREATE TABLE public.campaigns (
    id text NOT NULL,
    cinema_id text NOT NULL,
    name text NOT NULL,
    conditions jsonb NOT NULL,
    members_only boolean DEFAULT false NOT NULL,
    every integer DEFAULT 1 NOT NULL,
    percent_off integer DEFAULT 0 NOT NULL,
    amount_off bigint DEFAULT 0 NOT NULL,
    valid_from timestamp with time zone,
    valid_until timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    retired_at timestamp with time zone,
    CONSTRAINT every_positive CHECK ((every > 0)),
    CONSTRAINT one_kind_of_offer CHECK (((((percent_off >= 1) AND (percent_off <= 100)) AND (amount_off = 0)) OR ((percent_off = 0) AND (amount_off > 0))))
);
CREATE TABLE public.code_batches (
    id text NOT NULL,
    cinema_id text NOT NULL,
    name text NOT NULL,
    percent_off integer DEFAULT 0 NOT NULL,
    amount_off bigint DEFAULT 0 NOT NULL,
    valid_from timestamp with time zone,
    valid_until timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    retired_at timestamp with time zone
);
CREATE TABLE public.hold_addresses (
    booking_id text NOT NULL,
    show_id text NOT NULL,
    address text NOT NULL
);
CREATE VIEW public.counted_holds AS
 SELECT a.booking_id,
    a.show_id,
    a.address,
    cardinality(b.seats) AS seats,
    b.expires_at,
    period.counts_until,
    public.booking_is_live(b.*, statement_timestamp()) AS live,
        CASE
            WHEN (b.ended_reason = ANY (ARRAY['customer'::text, 'payment_failed'::text])) THEN LEAST((1)::numeric, (EXTRACT(epoch FROM (b.ended_at - b.created_at)) / EXTRACT(epoch FROM (b.expires_at - b.created_at))))
            ELSE (1)::numeric
        END AS share
   FROM (public.hold_addresses a
     JOIN public.bookings b ON ((b.id = a.booking_id))),
    LATERAL ( SELECT (b.created_at + ((10)::double precision * (b.expires_at - b.created_at))) AS counts_until) period
  WHERE ((b.paid_at IS NULL) AND (period.counts_until > statement_timestamp()));
CREATE TABLE public.deliveries (
    message_id text NOT NULL,
    channel text NOT NULL,
    status text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    attempted_at timestamp with time zone,
    reason text DEFAULT ''::text NOT NULL,
    attention_at timestamp with time zone,
    CONSTRAINT delivery_status_known CHECK ((status = ANY (ARRAY['queued'::text, 'sending'::text, 'sent'::text, 'no_recipient'::text, 'failed'::text, 'dismissed'::text]))),
    CONSTRAINT failed_message_needs_attention CHECK (((attention_at IS NOT NULL) OR (status <> 'failed'::text))),
    CONSTRAINT only_an_unsent_message_needs_attention CHECK (((attention_at IS NULL) OR (status = ANY (ARRAY['sending'::text, 'failed'::text]))))
);
CREATE TABLE public.door_conflicts (
    ticket_id text NOT NULL,
    user_id text NOT NULL,
    scan_id text NOT NULL,
    code text NOT NULL,
    admitted_at timestamp with time zone NOT NULL,
    resolved_at timestamp with time zone,
    resolved_by text,
    note text DEFAULT ''::text NOT NULL,
    CONSTRAINT door_conflict_known CHECK ((code = ANY (ARRAY['admitted_twice'::text, 'admitted_void'::text, 'admitted_old_code'::text, 'admitted_wrong_show'::text])))
);
ALTER TABLE public.entries ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.entries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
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
    data jsonb DEFAULT '{}'::jsonb NOT NULL,
    cinema_id text
);
ALTER TABLE public.events ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.feed_entries (
    "position" bigint NOT NULL,
    event_id bigint NOT NULL,
    cinema_id text,
    numbered_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.feed_progress (
    only_row boolean DEFAULT true NOT NULL,
    settled bigint DEFAULT 0 NOT NULL,
    seen bigint DEFAULT 0 NOT NULL,
    writers text[] DEFAULT '{}'::text[] NOT NULL,
    CONSTRAINT one_feed CHECK (only_row)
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
ALTER TABLE public.grants ALTER COLUMN grant_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.grants_grant_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.group_admissions (
    id text NOT NULL,
    booking_id text NOT NULL,
    ticket_ids text[] NOT NULL,
    admitted_at timestamp with time zone NOT NULL,
    undone_at timestamp with time zone
);
CREATE TABLE public.idempotency_keys (
    id bytea NOT NULL,
    attempt text NOT NULL,
    reply bytea,
    reply_by timestamp with time zone NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.installation (
    only_row boolean DEFAULT true NOT NULL,
    mode text,
    went_live_at timestamp with time zone,
    database_id text DEFAULT (gen_random_uuid())::text NOT NULL,
    home text,
    restored_at timestamp with time zone,
    known_until timestamp with time zone,
    resumed_at timestamp with time zone,
    unlisted_from timestamp with time zone,
    list_after timestamp with time zone,
    CONSTRAINT mode_known CHECK ((mode = ANY (ARRAY['play'::text, 'real'::text]))),
    CONSTRAINT one_installation CHECK (only_row),
    CONSTRAINT only_real_money_is_live CHECK (((went_live_at IS NULL) OR (mode = 'real'::text)))
);
CREATE TABLE public.invitations (
    id text NOT NULL,
    email text NOT NULL,
    name text NOT NULL,
    grants jsonb NOT NULL,
    invited_by text NOT NULL,
    mailed boolean NOT NULL,
    token_hashes bytea[] DEFAULT '{}'::bytea[] NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.message_channels (
    channel text NOT NULL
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
    tracked boolean DEFAULT true NOT NULL,
    CONSTRAINT message_has_one_owner CHECK (((booking_id IS NULL) <> (user_id IS NULL)))
);
CREATE TABLE public.movements (
    id text NOT NULL,
    shift_id text NOT NULL,
    amount bigint NOT NULL,
    reason text NOT NULL,
    made_by text NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT movement_has_value CHECK ((amount <> 0))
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
    distributor text DEFAULT ''::text NOT NULL,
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
    taken_at timestamp with time zone,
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
CREATE TABLE public.offline_scans (
    ticket_id text NOT NULL,
    user_id text NOT NULL,
    scan_id text NOT NULL,
    admitted boolean NOT NULL,
    scanned_at timestamp with time zone NOT NULL,
    received_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.password_attempts (
    email_hash bytea NOT NULL,
    attempts integer DEFAULT 1 NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.pay_codes (
    member_id text NOT NULL,
    hash bytea NOT NULL,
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
    batch_id text,
    CONSTRAINT code_in_capitals CHECK ((code = upper(code))),
    CONSTRAINT one_kind_of_discount CHECK (((((percent_off >= 1) AND (percent_off <= 100)) AND (amount_off = 0)) OR ((percent_off = 0) AND (amount_off > 0))))
);
CREATE TABLE public.receipt_counters (
    cinema_id text NOT NULL,
    last_number bigint NOT NULL
);
CREATE TABLE public.receipts (
    cinema_id text NOT NULL,
    number bigint NOT NULL,
    booking_id text NOT NULL,
    refund_id text,
    issued_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    dated_at timestamp with time zone NOT NULL,
    total bigint NOT NULL,
    tax bigint NOT NULL,
    content jsonb NOT NULL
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
CREATE TABLE public.sandbox_reversals (
    id bigint NOT NULL,
    payment_id text NOT NULL,
    kind text NOT NULL,
    amount bigint NOT NULL,
    CONSTRAINT sandbox_reversal_kind_known CHECK ((kind = ANY (ARRAY['refund'::text, 'dispute'::text]))),
    CONSTRAINT sandbox_reversal_positive CHECK ((amount > 0))
);
ALTER TABLE public.sandbox_reversals ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.sandbox_reversals_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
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
    answer jsonb NOT NULL,
    scanned_at timestamp with time zone
);
CREATE TABLE public.seats (
    screen_id text NOT NULL,
    seat text NOT NULL,
    blocked boolean DEFAULT false NOT NULL
);
CREATE VIEW public.shift_entries AS
 SELECT payments.shift_id,
    payments.id,
    'sale'::text AS kind,
    (payments.terms ->> 'method'::text) AS tender,
    payments.paid_amount AS amount,
    payments.paid_at AS at,
    payments.booking_id,
    ''::text AS reason,
    payments.taken_by AS made_by
   FROM public.payments
  WHERE (payments.shift_id IS NOT NULL)
UNION ALL
 SELECT r.shift_id,
    r.id,
    'pay_out'::text AS kind,
    (p.terms ->> 'method'::text) AS tender,
    (- r.amount) AS amount,
    r.finished_at AS at,
    r.booking_id,
    ''::text AS reason,
    r.paid_by AS made_by
   FROM (public.refunds r
     JOIN public.payments p ON ((p.id = r.payment_id)))
  WHERE (r.shift_id IS NOT NULL)
UNION ALL
 SELECT movements.shift_id,
    movements.id,
    'movement'::text AS kind,
    'cash'::text AS tender,
    movements.amount,
    movements.at,
    NULL::text AS booking_id,
    movements.reason,
    movements.made_by
   FROM public.movements;
CREATE TABLE public.tokens (
    hash bytea NOT NULL,
    user_id text NOT NULL,
    purpose text DEFAULT 'session'::text NOT NULL,
    booking_id text,
    expires_at timestamp with time zone NOT NULL,
    key_id text,
    CONSTRAINT link_opens_one_booking CHECK (((booking_id IS NOT NULL) = (purpose = 'link'::text))),
    CONSTRAINT purpose_known CHECK ((purpose = ANY (ARRAY['session'::text, 'link'::text, 'reset'::text, 'verify'::text])))
);
CREATE TABLE public.unknown_payments (
    id text NOT NULL,
    provider text NOT NULL,
    ref text NOT NULL,
    amount bigint NOT NULL,
    currency text NOT NULL,
    found_at timestamp with time zone DEFAULT now() NOT NULL,
    resolved_at timestamp with time zone,
    resolved_by text,
    note text DEFAULT ''::text NOT NULL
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
CREATE VIEW public.whole_refunds AS
 SELECT head.id,
    head.booking_id,
    head.seats,
    head.reason,
    head.created_at,
    (head.fee + head.booking_fee) AS fee,
    head.booking_fee,
    head.passed_on,
    whole.amount,
    whole.owed,
    whole.status,
    whole.changes,
    whole.parts
   FROM public.refunds head,
    LATERAL ( SELECT (sum(refunds.amount))::bigint AS amount,
            (COALESCE(sum(refunds.amount) FILTER (WHERE (refunds.status <> 'succeeded'::text)), (0)::numeric))::bigint AS owed,
            min(refunds.status) AS status,
            sum(refunds.changes) AS changes,
            jsonb_agg(jsonb_build_object('id', refunds.id, 'booking_id', refunds.booking_id, 'amount', refunds.amount, 'points', refunds.points, 'status', refunds.status, 'to', COALESCE(( SELECT accounts.kind
                   FROM public.accounts
                  WHERE (accounts.id = refunds.account_id)), 'payment'::text)) ORDER BY refunds.account_id, refunds.id) FILTER (WHERE (refunds.amount > 0)) AS parts
           FROM public.refunds
          WHERE ((refunds.id = head.id) OR (refunds.part_of = head.id))) whole
  WHERE (head.part_of IS NULL);
INSERT INTO public.accounts VALUES
	('kbjpknbay2piqgoe44sdldpmin', 'points', 'ijdoj5m6zmp3i6zdgbdqmbki7r', 'CNY', 'sj5idpybygltjjj6qogazjn6mj', 78, NULL, NULL, '2026-12-31 16:12:31.409884+00'),
	('ue56bg4g2ursh423v2aap77rsv', 'gift_card', 'ijdoj5m6zmp3i6zdgbdqmbki7r', 'CNY', NULL, 4505, NULL, NULL, '2026-12-31 16:12:31.592384+00'),
	('mn6lnv4qtel3pcqcw2osazxqxe', 'gift_card', 'ijdoj5m6zmp3i6zdgbdqmbki7r', 'CNY', NULL, 2000, NULL, NULL, '2026-12-31 16:12:31.985987+00'),
	('7ngnpvm6ouetfkvuici7upkfow', 'gift_card', 'ijdoj5m6zmp3i6zdgbdqmbki7r', 'CNY', NULL, 700, NULL, NULL, '2026-12-31 16:12:32.500691+00');
INSERT INTO public.api_keys VALUES
	('jiq3xsyvbravtrp37zyerfvkfn', '\x78aee2d877da62490854bc39d0f3a56c4ba367dfaa559b1d22895a8ff5427b55', '{customers,sell}', NULL, NULL, 'admin-token', '2026-12-31 16:12:32.749763+00', NULL, NULL);
INSERT INTO public.booking_requests VALUES
	('9xc3qpvbpt0cbxj6b2facx7m2m', 't3bz86w4xb4h8cz5nmb74dft8w', NULL, '2026-12-31 16:12:39.044138+00', NULL),
	('04zcj5tk5hyhad7j55gf43007w', 'fyx3wv3e9e46f7erxzz4c41qs4', NULL, '2026-12-31 16:12:39.294778+00', NULL),
	('mcw6wxmr4fv1rck504tgy81rb4', 'nkf04wgsjk00drjwxqpmq5k61g', NULL, '2026-12-31 16:12:39.427665+00', NULL),
	('f482sc9fxd0zgpdg7dexwgcp1g', 'q22nd8gt3ezvtmq4fym3nr2m5g', NULL, '2026-12-31 16:12:39.697749+00', NULL),
	('4swqbavkmcbdjgn79dz9hpvmkc', '6pqbc115yx2vyaf3mvyt4k85fg', NULL, '2026-12-31 16:12:40.013214+00', NULL),
	('xva3p8v1mwk7v1y0h6wz0qr6r4', 'tpa4sdvvk8413h18e1bymwxfaw', NULL, '2026-12-31 16:12:40.035611+00', NULL),
	('a5v48x5866j829c0tj7j5y3agc', '2fgmdbpncb17q4dh9tky23gjxw', NULL, '2026-12-31 16:12:40.094006+00', NULL),
	('p0kcvp1yrtf1g0xx1py5ej35pc', 'cs11t0cwkyw3bmg70mwx3j20hr', NULL, '2026-12-31 16:12:40.142142+00', NULL),
	('355ts9whq34ttv5wq7q77hw25m', '98zc9a0s1e9z4rrs8xykj4etyg', NULL, '2026-12-31 16:12:40.219277+00', NULL),
	('bw328drwjyh8ptmn3x045skshc', '61m630z4am3wb3mn3h19qqyd5g', NULL, '2026-12-31 16:12:40.338+00', NULL),
	('bjcybhew5xf9ejbyz84xk6vhzm', 'r3e8f6krhr8ewb0my4bhbsysnm', NULL, '2026-12-31 16:12:40.380285+00', NULL),
	('w2rvcafkqspa56r9gcyn5g5efm', '07v9ny27p0gf2h21f75sv0twjg', NULL, '2026-12-31 16:12:40.529189+00', NULL),
	('ef6s4v643xeafznx9ccvcgygaw', '0kyspxq5r9bpwyhq08qxt0440r', NULL, '2026-12-31 16:12:40.759373+00', NULL),
	('bcszyra4zby3a7xgsrd3vk57z8', '5exa77zp42ch40c8vmy1mpx404', NULL, '2026-12-31 16:12:40.848774+00', NULL),
	('cmh2rdkwaqrxhpzxr6fm17sxzm', 's5ptx2znhgyxnd0evj11n06h3w', NULL, '2026-12-31 16:12:41.009088+00', NULL),
	('wsx8k2fdp98msg5bfw919rvqdm', 'tthje4qhas9yn4rj1vwwkpwk7w', NULL, '2026-12-31 16:12:41.277696+00', NULL),
	('4dzgebgvfcf41fmywm12wbtjz8', 'b4cnyqwhywtqn70vq0ww61ckkc', NULL, '2026-12-31 16:12:41.496188+00', NULL),
	('wwfjth3klpmmkhruzcfz2cbkor', 'fingerprint', NULL, '2026-12-31 17:12:35.239031+00', NULL),
	('hi3pbb4vyiiem7xsghon4x5oez', 'fingerprint', NULL, '2026-12-31 17:12:35.276774+00', NULL),
	('ic7ea2mu2wuklkxu564qskcb62', 'fingerprint', NULL, '2026-12-31 17:12:35.313459+00', NULL),
	('i7kavc5t7yyyhglpslqmsag4uz', 'fingerprint', NULL, '2026-12-31 17:12:35.381311+00', NULL),
	('jnlfp3mlgiv75uwgxwrxbwpnff', 'fingerprint', NULL, '2026-12-31 17:12:35.454698+00', NULL),
	('mw3n64w4zxqx6yzc5kewtavocg', 'fingerprint', NULL, '2026-12-31 17:12:35.48549+00', NULL),
	('a6g2gbfonqzpmmowj757gdxihq', 'fingerprint', NULL, '2026-12-31 17:12:35.498705+00', NULL);
INSERT INTO public.bookings VALUES
	('04zcj5tk5hyhad7j55gf43007w', 'F4YY-1C3S', NULL, 'ypm35oufij23iq6o465xbu64jz', 'counter', 'confirmed', NULL, '{B1,B2,B3,B4,B5,B6,B7,B8,B9,B10,B11}', 43875, 'CNY', NULL, '', '', 'en', 'ggbzzv2wrzeqvxcpvkjofuky5r', '2026-12-31 16:12:31.335906+00', '2026-12-31 16:20:31.335906+00', '2026-12-31 16:12:31.335906+00', NULL, NULL, 'admin-token', '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, 'ijdoj5m6zmp3i6zdgbdqmbki7r', 2, '{}', false, '2026-12-31 16:12:31.325522+00', NULL, 0, NULL, false, NULL, NULL, 100, 0, false, NULL, NULL, '{}', NULL, NULL, '', NULL, 'W1W0-FBAB-0YFV-49V1'),
	('9xc3qpvbpt0cbxj6b2facx7m2m', '842G-BPY4', 'sj5idpybygltjjj6qogazjn6mj', 'ypm35oufij23iq6o465xbu64jz', 'online', 'confirmed', NULL, '{A1,A2}', 8285, 'CNY', NULL, '', '', 'en', 'qjriypzdw2tlbim54sqvzcq5yd', '2026-12-31 16:12:31.05649+00', '2026-12-31 16:20:31.05649+00', '2026-12-31 16:12:31.106794+00', NULL, NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, 'ijdoj5m6zmp3i6zdgbdqmbki7r', 2, '{}', false, '2026-12-31 16:12:31.050886+00', NULL, 0, NULL, false, NULL, NULL, 100, 78, false, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('mcw6wxmr4fv1rck504tgy81rb4', '8JKG-87YJ', 'sj5idpybygltjjj6qogazjn6mj', NULL, 'online', 'confirmed', NULL, '{}', 5000, 'CNY', NULL, '', '', 'en', 'oy6lvl5cg4zdyi2d6jgvncnagt', '2026-12-31 16:12:31.446373+00', '2026-12-31 16:20:31.446373+00', '2026-12-31 16:12:31.545714+00', NULL, NULL, NULL, '{"fee": 0, "free_minutes": 0, "last_minutes": 0}', NULL, 'ijdoj5m6zmp3i6zdgbdqmbki7r', 2, '{}', false, '2026-12-31 16:12:31.439177+00', NULL, 0, NULL, false, '{"amount": 5000, "greeting": "Enjoy the show"}', NULL, 0, NULL, false, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('f482sc9fxd0zgpdg7dexwgcp1g', 'BS0D-RQST', 'sj5idpybygltjjj6qogazjn6mj', 'i3pzbvkjgda36y73xs76xod3c6', 'online', 'confirmed', NULL, '{A1,A2,A3}', 12990, 'CNY', NULL, '', '', 'en', 'bbzublnmkdvydfbyw5g3jojmht', '2026-12-31 16:12:31.738623+00', '2026-12-31 16:20:31.738623+00', '2026-12-31 16:12:31.788208+00', NULL, NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, 'ijdoj5m6zmp3i6zdgbdqmbki7r', 2, '{}', false, '2026-12-31 16:12:31.715281+00', NULL, 5200, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('a5v48x5866j829c0tj7j5y3agc', 'ZETM-QDW0', 'sj5idpybygltjjj6qogazjn6mj', 'i3pzbvkjgda36y73xs76xod3c6', 'online', 'confirmed', NULL, '{A5}', 4205, 'CNY', 'fph5r5h6iigbjuuqu7ttdap4we1', '', '', 'en', '7rdjgfhuyxkiun2kvkv4lzmy76', '2026-12-31 16:12:32.102471+00', '2026-12-31 16:20:32.102471+00', '2026-12-31 16:12:32.115441+00', NULL, NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, 'ijdoj5m6zmp3i6zdgbdqmbki7r', 2, '{"order": "1042"}', false, '2026-12-31 16:12:32.099785+00', NULL, 0, '{"name": "Acme Ltd", "tax_id": "GB123456789"}', false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('p0kcvp1yrtf1g0xx1py5ej35pc', 'BF6S-PCG4', 'sj5idpybygltjjj6qogazjn6mj', 'i3pzbvkjgda36y73xs76xod3c6', 'online', 'cancelled', 'exchanged', '{B1}', 4705, 'CNY', NULL, '', '', 'en', '2egnfeo6m26wht2p75jd6ugj5w', '2026-12-31 16:12:32.15394+00', '2026-12-31 16:20:32.15394+00', '2026-12-31 16:12:32.161668+00', '2026-12-31 16:12:32.294423+00', NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, 'ijdoj5m6zmp3i6zdgbdqmbki7r', 3, '{}', false, '2026-12-31 16:12:32.150803+00', NULL, 0, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('355ts9whq34ttv5wq7q77hw25m', 'X6KS-4C5B', 'sj5idpybygltjjj6qogazjn6mj', 'i3pzbvkjgda36y73xs76xod3c6', 'online', 'confirmed', NULL, '{B2,B3}', 8285, 'CNY', NULL, '', '', 'en', 'zdieihq4v7dgqm4uhgw7wdbc36', '2026-12-31 16:12:32.24812+00', '2026-12-31 16:20:32.24812+00', '2026-12-31 16:12:32.279212+00', NULL, NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, 'ijdoj5m6zmp3i6zdgbdqmbki7r', 2, '{}', false, '2026-12-31 16:12:32.230257+00', NULL, 4705, NULL, false, NULL, NULL, 100, NULL, true, 'p0kcvp1yrtf1g0xx1py5ej35pc', 'p0kcvp1yrtf1g0xx1py5ej35pc', '{}', '2126-12-17 16:12:00+00', NULL, '', NULL, NULL),
	('bjcybhew5xf9ejbyz84xk6vhzm', 'K1E5-6KXG', 'sj5idpybygltjjj6qogazjn6mj', 'i3pzbvkjgda36y73xs76xod3c6', 'online', 'confirmed', NULL, '{C2}', 4705, 'CNY', NULL, '', '', 'en', 'mglvv2ohtmpmfiiubb6ymr3m5g', '2026-12-31 16:12:32.38751+00', '2026-12-31 16:20:32.38751+00', '2026-12-31 16:12:32.394863+00', NULL, NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, 'ijdoj5m6zmp3i6zdgbdqmbki7r', 3, '{}', false, '2026-12-31 16:12:32.385808+00', NULL, 0, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('w2rvcafkqspa56r9gcyn5g5efm', 'CBZB-4CY6', 'sj5idpybygltjjj6qogazjn6mj', 'i3pzbvkjgda36y73xs76xod3c6', 'online', 'confirmed', NULL, '{C3}', 4705, 'CNY', NULL, '', '', 'en', 'loepc3m7vqdo7vvpvf47f4vwvm', '2026-12-31 16:12:32.542993+00', '2026-12-31 16:20:32.542993+00', '2026-12-31 16:12:32.562616+00', NULL, NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, 'ijdoj5m6zmp3i6zdgbdqmbki7r', 2, '{}', false, '2026-12-31 16:12:32.539172+00', NULL, 0, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('ef6s4v643xeafznx9ccvcgygaw', 'N529-K6TT', NULL, 'i3pzbvkjgda36y73xs76xod3c6', 'counter', 'confirmed', NULL, '{D1}', 4500, 'CNY', NULL, '', '', 'en', '53slggw6ghavdc6xr46en7rsz2', '2026-12-31 16:12:32.774322+00', '2026-12-31 16:20:32.774322+00', '2026-12-31 16:12:32.774322+00', NULL, NULL, 'jiq3xsyvbravtrp37zyerfvkfn', '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, 'ijdoj5m6zmp3i6zdgbdqmbki7r', 2, '{}', false, '2026-12-31 16:12:32.768933+00', NULL, 0, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('bcszyra4zby3a7xgsrd3vk57z8', 'MWT4-ZQ5S', '2gidbh4whjenrl2jahxu6w2rkd', 'rnyfiir3uoaiapv3uwei47uwkz', 'online', 'confirmed', NULL, '{~1,~2}', 5660, 'CNY', NULL, 'ada@example.com', '', 'en', 'ux676pgxavwiancsqu2qv5zm6z', '2026-12-31 16:12:32.876421+00', '2026-12-31 16:20:32.876421+00', '2026-12-31 16:12:32.910552+00', NULL, NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, 'ijdoj5m6zmp3i6zdgbdqmbki7r', 2, '{}', false, '2026-12-31 16:12:32.864939+00', NULL, 0, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('cmh2rdkwaqrxhpzxr6fm17sxzm', 'ECAH-ZXHP', NULL, 'i3pzbvkjgda36y73xs76xod3c6', 'counter', 'confirmed', NULL, '{E1,E2}', 7880, 'CNY', NULL, '', '', 'en', 'prycgi62lyfocaipr7w2sa6cmq', '2026-12-31 16:12:33.045093+00', '2026-12-31 16:20:33.045093+00', '2026-12-31 16:12:33.045093+00', NULL, NULL, 'admin-token', '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, 'ijdoj5m6zmp3i6zdgbdqmbki7r', 2, '{}', false, '2026-12-31 16:12:33.024531+00', NULL, 0, NULL, false, NULL, 'sj5idpybygltjjj6qogazjn6mj', 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('wsx8k2fdp98msg5bfw919rvqdm', '3Y4Z-B6BJ', 'f1yhdkjkxsg2cxjm5mj5v3fmag', 'i3pzbvkjgda36y73xs76xod3c6', 'counter', 'held', NULL, '{F1,F2}', 7875, 'CNY', NULL, 'trips@example.com', '', 'en', NULL, '2026-12-31 16:12:33.388844+00', '2076-12-18 16:00:00+00', NULL, NULL, NULL, 'admin-token', '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', '00:08:00', 'ijdoj5m6zmp3i6zdgbdqmbki7r', 1, '{}', false, '2026-12-31 16:12:33.321568+00', NULL, 0, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, 'Riverside School', '2076-12-15 16:00:00+00', 'TWWP-8NVM-WYXB-TR2E'),
	('4swqbavkmcbdjgn79dz9hpvmkc', 'D2KB-KD7A', 'sj5idpybygltjjj6qogazjn6mj', 'i3pzbvkjgda36y73xs76xod3c6', 'online', 'held', NULL, '{A4}', 4705, 'CNY', NULL, '', '', 'en', 'c4sv4b7ghxs2icmw7i2oqbi5ig', '2026-12-31 16:12:32.024882+00', '2076-12-18 16:20:32.024882+00', NULL, NULL, NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, 'ijdoj5m6zmp3i6zdgbdqmbki7r', 1, '{}', false, '2026-12-31 16:12:32.021552+00', NULL, 2100, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('xva3p8v1mwk7v1y0h6wz0qr6r4', 'X4RG-6XQ1', 'sj5idpybygltjjj6qogazjn6mj', NULL, 'online', 'held', NULL, '{}', 5000, 'CNY', NULL, '', '', 'en', '34a2wb2vdeu7iec7ir5ty747ix', '2026-12-31 16:12:32.044216+00', '2076-12-18 16:20:32.044216+00', NULL, NULL, NULL, NULL, '{"fee": 0, "free_minutes": 0, "last_minutes": 0}', NULL, 'ijdoj5m6zmp3i6zdgbdqmbki7r', 1, '{}', false, '2026-12-31 16:12:32.042099+00', NULL, 0, NULL, false, '{"amount": 5000}', NULL, 0, NULL, false, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('4dzgebgvfcf41fmywm12wbtjz8', 'KEMC-7HA5', 'sj5idpybygltjjj6qogazjn6mj', 'i3pzbvkjgda36y73xs76xod3c6', 'online', 'confirmed', NULL, '{F3}', 4705, 'CNY', NULL, '', '', 'en', 'd6xi3rmqlh3jxf46zfqdlz7no3', '2026-12-31 16:12:33.511238+00', '2026-12-31 16:20:33.511238+00', '2026-12-31 16:12:33.541658+00', NULL, NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, 'ijdoj5m6zmp3i6zdgbdqmbki7r', 2, '{}', false, '2026-12-31 16:12:33.50853+00', '{"url": "https://lantern.example/terms", "version": "", "accepted_at": "2026-12-31T16:12:33.511238+00:00"}', 0, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('bw328drwjyh8ptmn3x045skshc', '583E-WFBN', 'sj5idpybygltjjj6qogazjn6mj', 'i3pzbvkjgda36y73xs76xod3c6', 'online', 'held', NULL, '{B3,B4,B5}', 11865, 'CNY', NULL, '', '', 'en', '4cutaooxstqr3kuuxajb63smri', '2026-12-31 16:12:32.353107+00', '2076-12-18 16:20:32.353107+00', NULL, NULL, NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, 'ijdoj5m6zmp3i6zdgbdqmbki7r', 1, '{}', false, '2026-12-31 16:12:32.346098+00', NULL, 8285, NULL, false, NULL, NULL, 100, NULL, true, '355ts9whq34ttv5wq7q77hw25m', 'p0kcvp1yrtf1g0xx1py5ej35pc', '{B3}', '2126-12-17 16:12:00+00', NULL, '', NULL, NULL),
	('wwfjth3klpmmkhruzcfz2cbkor', '2YXP-AXRN', 'sj5idpybygltjjj6qogazjn6mj', 'j67gemdlksfdxqo4lhwsnvy56g', 'online', 'held', NULL, '{A1,A2}', 8285, 'CNY', NULL, 'kim@example.com', '', 'en', 'z3qjjetj3bq7epfvaawb3ovhx3', '2026-12-31 16:12:35.257231+00', '2076-12-18 16:12:35.257231+00', NULL, NULL, NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, 'ijdoj5m6zmp3i6zdgbdqmbki7r', 1, '{}', false, '2026-12-31 16:12:35.241951+00', NULL, 0, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('hi3pbb4vyiiem7xsghon4x5oez', 'RH2S-YKNG', 'sj5idpybygltjjj6qogazjn6mj', 'j67gemdlksfdxqo4lhwsnvy56g', 'online', 'confirmed', NULL, '{G1,G2}', 7497, 'CNY', 'ljvcjs7fhg6e37azedzu4usfmy', 'kim@example.com', '', 'en', 't42ibsvsg2pu7qmux53ozv2t5w', '2026-12-31 16:12:35.284421+00', '2026-12-31 16:20:35.284421+00', '2026-12-31 16:12:35.284421+00', NULL, NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, 'ijdoj5m6zmp3i6zdgbdqmbki7r', 2, '{}', false, '2026-12-31 16:12:35.277046+00', NULL, 0, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('ic7ea2mu2wuklkxu564qskcb62', 'NN9R-0GSE', 'sj5idpybygltjjj6qogazjn6mj', 'j67gemdlksfdxqo4lhwsnvy56g', 'online', 'confirmed', NULL, '{B1,B2}', 8285, 'CNY', NULL, 'kim@example.com', '', 'en', 'glcd3qkvrgnu7j5y5kxbfmgl3u', '2026-12-31 16:12:35.316903+00', '2026-12-31 16:20:35.316903+00', '2026-12-31 16:12:35.316903+00', NULL, NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, 'ijdoj5m6zmp3i6zdgbdqmbki7r', 2, '{}', false, '2026-12-31 16:12:35.313607+00', NULL, 0, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('i7kavc5t7yyyhglpslqmsag4uz', '3J8V-60W8', 'sj5idpybygltjjj6qogazjn6mj', 'j67gemdlksfdxqo4lhwsnvy56g', 'online', 'cancelled', 'refunded', '{C1}', 4705, 'CNY', NULL, 'kim@example.com', '', 'en', 'nt6us7xmlb74znpcjvoahofkgm', '2026-12-31 16:12:35.384824+00', '2026-12-31 16:20:35.384824+00', '2026-12-31 16:12:35.384824+00', '2026-12-31 16:12:35.406222+00', NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, 'ijdoj5m6zmp3i6zdgbdqmbki7r', 3, '{}', false, '2026-12-31 16:12:35.381595+00', NULL, 0, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('jnlfp3mlgiv75uwgxwrxbwpnff', 'X99X-KEEP', 'sj5idpybygltjjj6qogazjn6mj', 'j67gemdlksfdxqo4lhwsnvy56g', 'online', 'cancelled', 'customer', '{D1}', 4705, 'CNY', NULL, 'kim@example.com', '', 'en', 'izawtitsdw7yeryeuo5lcx5tvq', '2026-12-31 16:12:35.469179+00', '2026-12-31 16:20:35.469179+00', NULL, '2026-12-31 16:12:35.478358+00', NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, 'ijdoj5m6zmp3i6zdgbdqmbki7r', 2, '{}', false, '2026-12-31 16:12:35.456085+00', NULL, 0, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('mw3n64w4zxqx6yzc5kewtavocg', 'MZ48-4FGS', 'sj5idpybygltjjj6qogazjn6mj', 'j67gemdlksfdxqo4lhwsnvy56g', 'online', 'expired', 'timeout', '{E1}', 4705, 'CNY', NULL, 'kim@example.com', '', 'en', 'wwsjofychofon3ooyxkapog3hq', '2026-12-31 16:03:35.488183+00', '2026-12-31 16:11:35.488183+00', NULL, '2026-12-31 16:12:35.493615+00', NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, 'ijdoj5m6zmp3i6zdgbdqmbki7r', 2, '{}', false, '2026-12-31 16:12:35.485646+00', NULL, 0, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('a6g2gbfonqzpmmowj757gdxihq', 'M58D-A93B', 'sj5idpybygltjjj6qogazjn6mj', 'j67gemdlksfdxqo4lhwsnvy56g', 'online', 'expired', 'timeout', '{F1}', 4705, 'CNY', NULL, 'kim@example.com', '', 'en', '4vrnaoeiidsp47ejwjk23zuzo5', '2026-12-31 16:03:35.504921+00', '2026-12-31 16:11:35.504921+00', NULL, '2026-12-31 16:12:35.509368+00', NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, 'ijdoj5m6zmp3i6zdgbdqmbki7r', 2, '{}', false, '2026-12-31 16:12:35.498906+00', NULL, 0, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL);
INSERT INTO public.brand VALUES
	(true, 'Lantern', '#8c1d40', 'https://lantern.example/terms', '', '', '', '\x89504e470d0a1a0a0000000d4948445200000001000000010802000000907753de0000001049444154789c6262606000040000ffff000c000371918b170000000049454e44ae426082');
INSERT INTO public.campaigns VALUES
	('fzd7wjfcqqmju7ibypzwv4feei', 'ijdoj5m6zmp3i6zdgbdqmbki7r', 'Second ticket for less', '{}', false, 2, 25, 0, NULL, NULL, '2026-12-31 16:12:30.893142+00', NULL);
INSERT INTO public.cinemas VALUES
	('ijdoj5m6zmp3i6zdgbdqmbki7r', 'Lantern', 'Shanghai', 'Asia/Shanghai', 'CNY', false, 0, 0, 120, 30, 0, 60, 6, '{adult,child,student,senior}', '[]', '2026-12-31 16:12:30.558451+00', NULL, 'lantern', '[]', '[{"name": "VAT", "percent": "6", "applies_to": ["ticket", "fee"]}]', true, 205, true, 10, 'Lantern Cinemas', '1 Canal St', '12-3456789', 10, 'fri', '[{"base": "gross", "name": "Film fund", "percent": "5"}]', '[{"from": "2026-12-31", "levies": [{"base": "gross", "name": "Film fund", "percent": "5"}]}]', 0, false, '{5000}', 0, 0, 100, 30, 10);
INSERT INTO public.code_batches VALUES
	('fph5r5h6iigbjuuqu7ttdap4we', 'ijdoj5m6zmp3i6zdgbdqmbki7r', 'Radio', 0, 500, NULL, NULL, '2026-12-31 16:12:32.079251+00', NULL);
INSERT INTO public.deliveries VALUES
	('3d00c92904344f5d9592c1e24f693666', 'webhook', 'sent', 1, '2026-12-31 16:12:31.350635+00', '', NULL),
	('5e9b9b42a350408d90c6c2d97fd38536', 'webhook', 'sent', 1, '2026-12-31 16:12:31.448113+00', '', NULL),
	('766db197fc034cc8a32991cd1407662c', 'webhook', 'sent', 1, '2026-12-31 16:12:31.735623+00', '', NULL),
	('b736b92d4da34adab285ca58faa58382', 'webhook', 'sent', 1, '2026-12-31 16:12:31.966354+00', '', NULL),
	('bc9af6cae7b347f297454518596ecb5e', 'webhook', 'sent', 1, '2026-12-31 16:12:32.042045+00', '', NULL),
	('0146c2c0dea348c0b5d57bfe7585e10a', 'webhook', 'sent', 1, '2026-12-31 16:12:32.174603+00', '', NULL),
	('d39e3f613fbe4302a8feeb28f4eea4db', 'webhook', 'sent', 1, '2026-12-31 16:12:32.218162+00', '', NULL),
	('7eb609d35e2240f5ae725171a26e2352', 'webhook', 'sent', 1, '2026-12-31 16:12:32.344826+00', '', NULL),
	('be2c509ea7e64bd3b8b103300eafced8', 'webhook', 'sent', 1, '2026-12-31 16:12:32.445785+00', '', NULL),
	('71279a8af47b4da59e1a16cdb0e33ab8', 'webhook', 'sent', 1, '2026-12-31 16:12:32.512982+00', '', NULL),
	('ec5935861cfb4930ab915cc92ef3b39c', 'webhook', 'sent', 1, '2026-12-31 16:12:32.61376+00', '', NULL),
	('7706a80d17374c7287ec016c4f2b51d3', 'webhook', 'sent', 1, '2026-12-31 16:12:32.669915+00', '', NULL),
	('09c3a649167046b6b0bf408385947cac', 'webhook', 'sent', 1, '2026-12-31 16:12:32.853624+00', '', NULL),
	('ae377de5185841c4808fb3b0195a7c32', 'webhook', 'sent', 1, '2026-12-31 16:12:33.013067+00', '', NULL),
	('b81c4ad9310446dfba5d1092f68b0c3c', 'webhook', 'sent', 1, '2026-12-31 16:12:33.162438+00', '', NULL),
	('c210b67625204a72a31bb487bb3e7b72', 'webhook', 'sent', 1, '2026-12-31 16:12:33.272389+00', '', NULL),
	('ab6175f23d4c4150a414ed6b3e0bca36', 'webhook', 'sent', 1, '2026-12-31 16:12:33.532283+00', '', NULL),
	('1c13f1ddf06c453da333a36b15074b87', 'webhook', 'sent', 1, '2026-12-31 16:12:33.618382+00', '', NULL);
INSERT INTO public.door_conflicts VALUES
	('dckmx272k2esa74kuuiqkf6udu', 'admin-token', 'west-1', 'admitted_twice', '2026-12-31 16:12:31.225042+00', NULL, NULL, '');
INSERT INTO public.entries OVERRIDING SYSTEM VALUE VALUES
	(1, 'kbjpknbay2piqgoe44sdldpmin', 'earned', 78, 78, '9xc3qpvbpt0cbxj6b2facx7m2m', NULL, '', NULL, '2026-12-31 16:12:31.419829+00', NULL),
	(2, 'ue56bg4g2ursh423v2aap77rsv', 'sold', 5000, 5000, 'mcw6wxmr4fv1rck504tgy81rb4', NULL, '', NULL, '2026-12-31 16:12:31.612414+00', NULL),
	(3, 'kbjpknbay2piqgoe44sdldpmin', 'spent', -20, 58, 'f482sc9fxd0zgpdg7dexwgcp1g', NULL, '', NULL, '2026-12-31 16:12:31.845084+00', NULL),
	(4, 'ue56bg4g2ursh423v2aap77rsv', 'spent', -5000, 0, 'f482sc9fxd0zgpdg7dexwgcp1g', NULL, '', NULL, '2026-12-31 16:12:31.847422+00', NULL),
	(5, 'kbjpknbay2piqgoe44sdldpmin', 'refunded', 20, 78, 'f482sc9fxd0zgpdg7dexwgcp1g', 'owrw4gx4xs5qy2wrpcklhdp7gh', '', 'sj5idpybygltjjj6qogazjn6mj', '2026-12-31 16:12:31.919123+00', NULL),
	(6, 'ue56bg4g2ursh423v2aap77rsv', 'refunded', 4505, 4505, 'f482sc9fxd0zgpdg7dexwgcp1g', '6zcp30791wnzgdsx654nae6p9m', '', 'sj5idpybygltjjj6qogazjn6mj', '2026-12-31 16:12:31.927436+00', NULL),
	(7, 'mn6lnv4qtel3pcqcw2osazxqxe', 'issued', 2000, 2000, NULL, NULL, 'Raffle', 'admin-token', '2026-12-31 16:12:31.990482+00', NULL),
	(8, '7ngnpvm6ouetfkvuici7upkfow', 'issued', 0, 0, 'bjcybhew5xf9ejbyz84xk6vhzm', NULL, 'Goodwill', 'admin-token', '2026-12-31 16:12:32.507002+00', NULL),
	(9, '7ngnpvm6ouetfkvuici7upkfow', 'refunded', 700, 700, 'bjcybhew5xf9ejbyz84xk6vhzm', 'jqtvt17rdmndnajea8kahp46hm', '', 'admin-token', '2026-12-31 16:12:32.510479+00', NULL);
INSERT INTO public.events OVERRIDING SYSTEM VALUE VALUES
	(1, '2026-12-31 16:12:30.680789+00', 'cinema.created', NULL, NULL, NULL, 'sql', NULL, '{"id": "ijdoj5m6zmp3i6zdgbdqmbki7r", "city": "Shanghai", "name": "Lantern", "taxes": [], "currency": "CNY", "time_zone": "Asia/Shanghai", "refund_fee": 0, "booking_fee": 0, "point_value": 0, "price_rules": [], "ticket_types": ["adult", "child", "student", "senior"], "smallest_coin": 0, "spend_per_point": 0, "ticket_type_rules": [], "prices_include_tax": true, "booking_fee_refundable": true}', 'ijdoj5m6zmp3i6zdgbdqmbki7r'),
	(2, '2026-12-31 16:12:30.685172+00', 'screen.created', NULL, NULL, NULL, 'sql', NULL, '{"id": "4ekzxewv2nlrfoll2345e47lwx", "name": "Screen 1"}', 'ijdoj5m6zmp3i6zdgbdqmbki7r'),
	(3, '2026-12-31 16:12:30.690865+00', 'movie.created', NULL, NULL, NULL, 'sql', NULL, '{"id": "q4rwhicxls2khcpevmopfcgwk3", "title": "Paper Tides", "age_rating": "", "runtime_minutes": 100}', NULL),
	(4, '2026-12-31 16:12:30.698653+00', 'show.created', NULL, 'j67gemdlksfdxqo4lhwsnvy56g', NULL, 'sql', NULL, '{"id": "j67gemdlksfdxqo4lhwsnvy56g", "format": "", "ends_at": "2027-01-02T17:52:30+00:00", "language": "", "movie_id": "q4rwhicxls2khcpevmopfcgwk3", "screen_id": "4ekzxewv2nlrfoll2345e47lwx", "starts_at": "2027-01-02T16:12:30+00:00", "base_price": 4500, "price_rules": [], "ticket_types": []}', 'ijdoj5m6zmp3i6zdgbdqmbki7r'),
	(5, '2026-12-31 16:12:30.714627+00', 'show.moved', NULL, 'j67gemdlksfdxqo4lhwsnvy56g', NULL, 'sql', NULL, '{"screen_id": "4ekzxewv2nlrfoll2345e47lwx", "starts_at": "2126-12-09T16:12:30+00:00", "old_screen_id": "4ekzxewv2nlrfoll2345e47lwx", "old_starts_at": "2027-01-02T16:12:30+00:00"}', NULL),
	(6, '2026-12-31 16:12:30.721601+00', 'show.created', NULL, 'i3pzbvkjgda36y73xs76xod3c6', NULL, 'sql', NULL, '{"id": "i3pzbvkjgda36y73xs76xod3c6", "format": "", "ends_at": "2126-12-17T17:52:00+00:00", "language": "", "movie_id": "q4rwhicxls2khcpevmopfcgwk3", "screen_id": "4ekzxewv2nlrfoll2345e47lwx", "starts_at": "2126-12-17T16:12:00+00:00", "base_price": 4500, "price_rules": [], "ticket_types": []}', 'ijdoj5m6zmp3i6zdgbdqmbki7r'),
	(7, '2026-12-31 16:12:30.880249+00', 'cinema.updated', NULL, NULL, NULL, 'staff', 'admin-token', '{"id": "ijdoj5m6zmp3i6zdgbdqmbki7r", "city": "Shanghai", "name": "Lantern", "taxes": [{"name": "VAT", "percent": "6", "applies_to": ["ticket", "fee"]}], "changed": ["booking_fee", "gift_card_amounts", "levies", "levy_history", "payment_account", "point_value", "seller_address", "seller_name", "smallest_coin", "spend_per_point", "tax_id", "taxes"], "currency": "CNY", "time_zone": "Asia/Shanghai", "refund_fee": 0, "booking_fee": 205, "point_value": 10, "price_rules": [], "ticket_types": ["adult", "child", "student", "senior"], "smallest_coin": 10, "spend_per_point": 100, "ticket_type_rules": [], "prices_include_tax": true, "booking_fee_refundable": true}', 'ijdoj5m6zmp3i6zdgbdqmbki7r'),
	(8, '2026-12-31 16:12:30.889125+00', 'promo_code.created', NULL, NULL, NULL, 'staff', 'admin-token', '{"id": "ljvcjs7fhg6e37azedzu4usfmy", "amount_off": 0, "percent_off": 10}', 'ijdoj5m6zmp3i6zdgbdqmbki7r'),
	(9, '2026-12-31 16:12:30.895672+00', 'campaign.created', NULL, NULL, NULL, 'staff', 'admin-token', '{"id": "fzd7wjfcqqmju7ibypzwv4feei", "name": "Second ticket for less", "every": 2, "amount_off": 0, "conditions": {}, "percent_off": 25, "members_only": false}', 'ijdoj5m6zmp3i6zdgbdqmbki7r'),
	(10, '2026-12-31 16:12:31.000475+00', 'staff.role_granted', NULL, NULL, NULL, 'staff', 'admin-token', '{"id": "6wd476potssutb4cpvuf7qekr6", "role": "cashier"}', 'ijdoj5m6zmp3i6zdgbdqmbki7r'),
	(11, '2026-12-31 16:12:31.004294+00', 'show.created', NULL, 'afdhnehgjf5fovvyadgvrp6avm', NULL, 'sql', NULL, '{"id": "afdhnehgjf5fovvyadgvrp6avm", "format": "", "ends_at": "2126-12-18T17:52:00+00:00", "language": "", "movie_id": "q4rwhicxls2khcpevmopfcgwk3", "screen_id": "4ekzxewv2nlrfoll2345e47lwx", "starts_at": "2126-12-18T16:12:00+00:00", "base_price": 4500, "price_rules": [], "ticket_types": []}', 'ijdoj5m6zmp3i6zdgbdqmbki7r'),
	(12, '2026-12-31 16:12:31.014042+00', 'seat.blocked', NULL, 'afdhnehgjf5fovvyadgvrp6avm', 'A1', 'staff', 'admin-token', '{}', NULL),
	(13, '2026-12-31 16:12:31.032127+00', 'show.created', NULL, 'ypm35oufij23iq6o465xbu64jz', NULL, 'sql', NULL, '{"id": "ypm35oufij23iq6o465xbu64jz", "format": "", "ends_at": "2026-12-31T18:37:31+00:00", "language": "", "movie_id": "q4rwhicxls2khcpevmopfcgwk3", "screen_id": "4ekzxewv2nlrfoll2345e47lwx", "starts_at": "2026-12-31T16:57:31+00:00", "base_price": 4500, "price_rules": [], "ticket_types": []}', 'ijdoj5m6zmp3i6zdgbdqmbki7r'),
	(14, '2026-12-31 16:12:31.05975+00', 'booking.held', '9xc3qpvbpt0cbxj6b2facx7m2m', 'ypm35oufij23iq6o465xbu64jz', NULL, 'workflow', NULL, '{"seats": ["A1", "A2"], "total": 8285}', NULL),
	(15, '2026-12-31 16:12:31.060912+00', 'seat.held', '9xc3qpvbpt0cbxj6b2facx7m2m', 'ypm35oufij23iq6o465xbu64jz', 'A1', 'workflow', NULL, '{}', NULL),
	(16, '2026-12-31 16:12:31.060984+00', 'seat.held', '9xc3qpvbpt0cbxj6b2facx7m2m', 'ypm35oufij23iq6o465xbu64jz', 'A2', 'workflow', NULL, '{}', NULL),
	(17, '2026-12-31 16:12:31.063005+00', 'payment.creating', '9xc3qpvbpt0cbxj6b2facx7m2m', NULL, NULL, 'workflow', NULL, '{"id": "qjriypzdw2tlbim54sqvzcq5yd", "amount": 8285, "provider": "sandbox"}', NULL),
	(18, '2026-12-31 16:12:31.077141+00', 'payment.open', '9xc3qpvbpt0cbxj6b2facx7m2m', NULL, NULL, 'workflow', NULL, '{"id": "qjriypzdw2tlbim54sqvzcq5yd", "amount": 8285, "provider": "sandbox"}', NULL),
	(19, '2026-12-31 16:12:31.168976+00', 'payment.paid', '9xc3qpvbpt0cbxj6b2facx7m2m', NULL, NULL, 'webhook', NULL, '{"id": "qjriypzdw2tlbim54sqvzcq5yd", "amount": 8285, "paid_at": "2026-12-31T16:12:31.106794+00:00", "provider": "sandbox", "assigned_to": "tickets"}', NULL),
	(20, '2026-12-31 16:12:31.179756+00', 'ticket.valid', '9xc3qpvbpt0cbxj6b2facx7m2m', 'ypm35oufij23iq6o465xbu64jz', 'A1', 'webhook', NULL, '{"id": "dckmx272k2esa74kuuiqkf6udu"}', NULL),
	(21, '2026-12-31 16:12:31.179947+00', 'ticket.valid', '9xc3qpvbpt0cbxj6b2facx7m2m', 'ypm35oufij23iq6o465xbu64jz', 'A2', 'webhook', NULL, '{"id": "it6xoxt74mvqzd6sjmbo6cf3hd"}', NULL),
	(22, '2026-12-31 16:12:31.18071+00', 'seat.sold', '9xc3qpvbpt0cbxj6b2facx7m2m', 'ypm35oufij23iq6o465xbu64jz', 'A1', 'webhook', NULL, '{}', NULL),
	(23, '2026-12-31 16:12:31.180855+00', 'seat.sold', '9xc3qpvbpt0cbxj6b2facx7m2m', 'ypm35oufij23iq6o465xbu64jz', 'A2', 'webhook', NULL, '{}', NULL),
	(24, '2026-12-31 16:12:31.181525+00', 'booking.confirmed', '9xc3qpvbpt0cbxj6b2facx7m2m', 'ypm35oufij23iq6o465xbu64jz', NULL, 'webhook', NULL, '{"seats": ["A1", "A2"], "total": 8285}', NULL),
	(25, '2026-12-31 16:12:31.213801+00', 'ticket.used', '9xc3qpvbpt0cbxj6b2facx7m2m', 'ypm35oufij23iq6o465xbu64jz', 'A1', 'staff', 'admin-token', '{"id": "dckmx272k2esa74kuuiqkf6udu"}', NULL),
	(26, '2026-12-31 16:12:31.336962+00', 'booking.held', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', NULL, 'workflow', NULL, '{"seats": ["B1", "B2", "B3", "B4", "B5", "B6", "B7", "B8", "B9", "B10", "B11"], "total": 43875}', NULL),
	(27, '2026-12-31 16:12:31.346768+00', 'seat.held', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B1', 'workflow', NULL, '{}', NULL),
	(28, '2026-12-31 16:12:31.346842+00', 'seat.held', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B10', 'workflow', NULL, '{}', NULL),
	(29, '2026-12-31 16:12:31.346885+00', 'seat.held', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B11', 'workflow', NULL, '{}', NULL),
	(30, '2026-12-31 16:12:31.346912+00', 'seat.held', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B2', 'workflow', NULL, '{}', NULL),
	(31, '2026-12-31 16:12:31.346937+00', 'seat.held', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B3', 'workflow', NULL, '{}', NULL),
	(32, '2026-12-31 16:12:31.346961+00', 'seat.held', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B4', 'workflow', NULL, '{}', NULL),
	(33, '2026-12-31 16:12:31.346986+00', 'seat.held', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B5', 'workflow', NULL, '{}', NULL),
	(34, '2026-12-31 16:12:31.34701+00', 'seat.held', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B6', 'workflow', NULL, '{}', NULL),
	(35, '2026-12-31 16:12:31.347584+00', 'seat.held', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B7', 'workflow', NULL, '{}', NULL),
	(36, '2026-12-31 16:12:31.348346+00', 'seat.held', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B8', 'workflow', NULL, '{}', NULL),
	(37, '2026-12-31 16:12:31.34838+00', 'seat.held', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B9', 'workflow', NULL, '{}', NULL),
	(38, '2026-12-31 16:12:31.352224+00', 'payment.creating', '04zcj5tk5hyhad7j55gf43007w', NULL, NULL, 'workflow', NULL, '{"id": "ggbzzv2wrzeqvxcpvkjofuky5r", "amount": 43875, "provider": "counter"}', NULL),
	(39, '2026-12-31 16:12:31.358749+00', 'payment.paid', '04zcj5tk5hyhad7j55gf43007w', NULL, NULL, 'workflow', NULL, '{"id": "ggbzzv2wrzeqvxcpvkjofuky5r", "amount": 43875, "paid_at": "2026-12-31T16:12:31.335906+00:00", "provider": "counter", "assigned_to": "tickets"}', NULL),
	(40, '2026-12-31 16:12:31.360903+00', 'ticket.valid', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B1', 'workflow', NULL, '{"id": "ifvigxuy5xwfrxdedsnkeaygqs"}', NULL),
	(41, '2026-12-31 16:12:31.360993+00', 'ticket.valid', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B2', 'workflow', NULL, '{"id": "3wgztye3ot2wdljl7x6ttojjur"}', NULL),
	(42, '2026-12-31 16:12:31.361046+00', 'ticket.valid', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B3', 'workflow', NULL, '{"id": "hmz6b3cqr6lcc6wjyhublok7xo"}', NULL),
	(43, '2026-12-31 16:12:31.361094+00', 'ticket.valid', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B4', 'workflow', NULL, '{"id": "aus7qr7a4jmlg66l6lh7ywhc5z"}', NULL),
	(44, '2026-12-31 16:12:31.361142+00', 'ticket.valid', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B5', 'workflow', NULL, '{"id": "k47iuse5cnn25xhr5r7yi5hedj"}', NULL),
	(45, '2026-12-31 16:12:31.361203+00', 'ticket.valid', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B6', 'workflow', NULL, '{"id": "3ildwqisa5cf2cnmedsvpbfbi7"}', NULL),
	(46, '2026-12-31 16:12:31.36125+00', 'ticket.valid', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B7', 'workflow', NULL, '{"id": "qfgx2idhvyxoq5ekxkuzen4vg7"}', NULL),
	(47, '2026-12-31 16:12:31.361295+00', 'ticket.valid', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B8', 'workflow', NULL, '{"id": "2vinm65ik7pjws65kugagzwiii"}', NULL),
	(48, '2026-12-31 16:12:31.36134+00', 'ticket.valid', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B9', 'workflow', NULL, '{"id": "qlkx7swjbmcfshvpqjaci5avke"}', NULL),
	(49, '2026-12-31 16:12:31.361384+00', 'ticket.valid', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B10', 'workflow', NULL, '{"id": "zmkjlpui6bkn66o6i5el5cipan"}', NULL),
	(50, '2026-12-31 16:12:31.361429+00', 'ticket.valid', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B11', 'workflow', NULL, '{"id": "4pvwzgifnwd2tqa7q4lzoqjwnq"}', NULL),
	(51, '2026-12-31 16:12:31.36166+00', 'seat.sold', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B1', 'workflow', NULL, '{}', NULL),
	(52, '2026-12-31 16:12:31.361758+00', 'seat.sold', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B10', 'workflow', NULL, '{}', NULL),
	(53, '2026-12-31 16:12:31.361805+00', 'seat.sold', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B11', 'workflow', NULL, '{}', NULL),
	(54, '2026-12-31 16:12:31.361851+00', 'seat.sold', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B2', 'workflow', NULL, '{}', NULL),
	(55, '2026-12-31 16:12:31.361888+00', 'seat.sold', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B3', 'workflow', NULL, '{}', NULL),
	(56, '2026-12-31 16:12:31.361924+00', 'seat.sold', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B4', 'workflow', NULL, '{}', NULL),
	(57, '2026-12-31 16:12:31.36196+00', 'seat.sold', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B5', 'workflow', NULL, '{}', NULL),
	(58, '2026-12-31 16:12:31.361996+00', 'seat.sold', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B6', 'workflow', NULL, '{}', NULL),
	(59, '2026-12-31 16:12:31.36203+00', 'seat.sold', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B7', 'workflow', NULL, '{}', NULL),
	(60, '2026-12-31 16:12:31.362065+00', 'seat.sold', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B8', 'workflow', NULL, '{}', NULL),
	(61, '2026-12-31 16:12:31.363936+00', 'seat.sold', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B9', 'workflow', NULL, '{}', NULL),
	(62, '2026-12-31 16:12:31.364249+00', 'booking.confirmed', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', NULL, 'workflow', NULL, '{"seats": ["B1", "B2", "B3", "B4", "B5", "B6", "B7", "B8", "B9", "B10", "B11"], "total": 43875}', NULL),
	(67, '2026-12-31 16:12:31.446975+00', 'booking.held', 'mcw6wxmr4fv1rck504tgy81rb4', NULL, NULL, 'workflow', NULL, '{"seats": [], "total": 5000}', NULL),
	(68, '2026-12-31 16:12:31.44911+00', 'payment.creating', 'mcw6wxmr4fv1rck504tgy81rb4', NULL, NULL, 'workflow', NULL, '{"id": "oy6lvl5cg4zdyi2d6jgvncnagt", "amount": 5000, "provider": "sandbox"}', NULL),
	(69, '2026-12-31 16:12:31.458495+00', 'payment.open', 'mcw6wxmr4fv1rck504tgy81rb4', NULL, NULL, 'workflow', NULL, '{"id": "oy6lvl5cg4zdyi2d6jgvncnagt", "amount": 5000, "provider": "sandbox"}', NULL),
	(105, '2026-12-31 16:12:32.048742+00', 'payment.open', 'xva3p8v1mwk7v1y0h6wz0qr6r4', NULL, NULL, 'workflow', NULL, '{"id": "34a2wb2vdeu7iec7ir5ty747ix", "amount": 5000, "provider": "sandbox"}', NULL),
	(111, '2026-12-31 16:12:32.133487+00', 'payment.paid', 'a5v48x5866j829c0tj7j5y3agc', NULL, NULL, 'webhook', NULL, '{"id": "7rdjgfhuyxkiun2kvkv4lzmy76", "amount": 4205, "paid_at": "2026-12-31T16:12:32.115441+00:00", "provider": "sandbox", "assigned_to": "tickets"}', NULL),
	(112, '2026-12-31 16:12:32.13515+00', 'ticket.valid', 'a5v48x5866j829c0tj7j5y3agc', 'i3pzbvkjgda36y73xs76xod3c6', 'A5', 'webhook', NULL, '{"id": "v44w5p6hbj7g2o7k27ruzdnysd"}', NULL),
	(113, '2026-12-31 16:12:32.135295+00', 'seat.sold', 'a5v48x5866j829c0tj7j5y3agc', 'i3pzbvkjgda36y73xs76xod3c6', 'A5', 'webhook', NULL, '{}', NULL),
	(114, '2026-12-31 16:12:32.135388+00', 'booking.confirmed', 'a5v48x5866j829c0tj7j5y3agc', 'i3pzbvkjgda36y73xs76xod3c6', NULL, 'webhook', NULL, '{"seats": ["A5"], "total": 4205}', NULL),
	(115, '2026-12-31 16:12:32.15453+00', 'booking.held', 'p0kcvp1yrtf1g0xx1py5ej35pc', 'i3pzbvkjgda36y73xs76xod3c6', NULL, 'workflow', NULL, '{"seats": ["B1"], "total": 4705}', NULL),
	(116, '2026-12-31 16:12:32.155688+00', 'seat.held', 'p0kcvp1yrtf1g0xx1py5ej35pc', 'i3pzbvkjgda36y73xs76xod3c6', 'B1', 'workflow', NULL, '{}', NULL),
	(117, '2026-12-31 16:12:32.156111+00', 'payment.creating', 'p0kcvp1yrtf1g0xx1py5ej35pc', NULL, NULL, 'workflow', NULL, '{"id": "2egnfeo6m26wht2p75jd6ugj5w", "amount": 4705, "provider": "sandbox"}', NULL),
	(118, '2026-12-31 16:12:32.158647+00', 'payment.open', 'p0kcvp1yrtf1g0xx1py5ej35pc', NULL, NULL, 'workflow', NULL, '{"id": "2egnfeo6m26wht2p75jd6ugj5w", "amount": 4705, "provider": "sandbox"}', NULL),
	(119, '2026-12-31 16:12:32.191214+00', 'payment.paid', 'p0kcvp1yrtf1g0xx1py5ej35pc', NULL, NULL, 'webhook', NULL, '{"id": "2egnfeo6m26wht2p75jd6ugj5w", "amount": 4705, "paid_at": "2026-12-31T16:12:32.161668+00:00", "provider": "sandbox", "assigned_to": "tickets"}', NULL),
	(120, '2026-12-31 16:12:32.192365+00', 'ticket.valid', 'p0kcvp1yrtf1g0xx1py5ej35pc', 'i3pzbvkjgda36y73xs76xod3c6', 'B1', 'webhook', NULL, '{"id": "463krqznxmoila7hmwy6s273jh"}', NULL),
	(121, '2026-12-31 16:12:32.192458+00', 'seat.sold', 'p0kcvp1yrtf1g0xx1py5ej35pc', 'i3pzbvkjgda36y73xs76xod3c6', 'B1', 'webhook', NULL, '{}', NULL),
	(122, '2026-12-31 16:12:32.192514+00', 'booking.confirmed', 'p0kcvp1yrtf1g0xx1py5ej35pc', 'i3pzbvkjgda36y73xs76xod3c6', NULL, 'webhook', NULL, '{"seats": ["B1"], "total": 4705}', NULL),
	(128, '2026-12-31 16:12:32.294194+00', 'payment.paid', '355ts9whq34ttv5wq7q77hw25m', NULL, NULL, 'webhook', NULL, '{"id": "zdieihq4v7dgqm4uhgw7wdbc36", "amount": 3580, "paid_at": "2026-12-31T16:12:32.279212+00:00", "provider": "sandbox", "assigned_to": "tickets"}', NULL),
	(129, '2026-12-31 16:12:32.296467+00', 'seat.available', 'p0kcvp1yrtf1g0xx1py5ej35pc', 'i3pzbvkjgda36y73xs76xod3c6', 'B1', 'webhook', NULL, '{}', NULL),
	(165, '2026-12-31 16:12:32.545569+00', 'payment.creating', 'w2rvcafkqspa56r9gcyn5g5efm', NULL, NULL, 'workflow', NULL, '{"id": "loepc3m7vqdo7vvpvf47f4vwvm", "amount": 4705, "provider": "sandbox"}', NULL),
	(63, '2026-12-31 16:12:31.390955+00', 'ticket.used', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B1', 'staff', 'admin-token', '{"id": "ifvigxuy5xwfrxdedsnkeaygqs"}', NULL),
	(64, '2026-12-31 16:12:31.391143+00', 'ticket.used', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B2', 'staff', 'admin-token', '{"id": "3wgztye3ot2wdljl7x6ttojjur"}', NULL),
	(106, '2026-12-31 16:12:32.082801+00', 'code_batch.created', NULL, NULL, NULL, 'staff', 'admin-token', '{"id": "fph5r5h6iigbjuuqu7ttdap4we", "name": "Radio", "amount_off": 500, "percent_off": 0}', 'ijdoj5m6zmp3i6zdgbdqmbki7r'),
	(173, '2026-12-31 16:12:32.75205+00', 'api_key.created', NULL, NULL, NULL, 'staff', 'admin-token', '{"id": "jiq3xsyvbravtrp37zyerfvkfn", "scopes": ["customers", "sell"]}', NULL),
	(181, '2026-12-31 16:12:32.81495+00', 'show.created', NULL, 'rnyfiir3uoaiapv3uwei47uwkz', NULL, 'staff', 'admin-token', '{"id": "rnyfiir3uoaiapv3uwei47uwkz", "format": "", "ends_at": "2126-12-19T18:07:00+00:00", "language": "", "movie_id": "q4rwhicxls2khcpevmopfcgwk3", "screen_id": "4ekzxewv2nlrfoll2345e47lwx", "starts_at": "2126-12-19T16:12:00+00:00", "base_price": 3000, "price_rules": [], "ticket_types": []}', 'ijdoj5m6zmp3i6zdgbdqmbki7r'),
	(193, '2026-12-31 16:12:32.967107+00', 'shift.opened', NULL, NULL, NULL, 'staff', 'admin-token', '{"id": "f7dzpy42h5wilfpb7jbgf6ngai", "float": 5000, "currency": "CNY", "cashier_id": "admin-token"}', 'ijdoj5m6zmp3i6zdgbdqmbki7r'),
	(209, '2026-12-31 16:12:33.172449+00', 'shift.cash_moved', NULL, NULL, NULL, 'staff', 'admin-token', '{"id": "f7dzpy42h5wilfpb7jbgf6ngai", "amount": -2000, "currency": "CNY", "cashier_id": "admin-token"}', 'ijdoj5m6zmp3i6zdgbdqmbki7r'),
	(210, '2026-12-31 16:12:33.219879+00', 'shift.closed', NULL, NULL, NULL, 'staff', 'admin-token', '{"id": "f7dzpy42h5wilfpb7jbgf6ngai", "float": 5000, "counted": 7400, "currency": "CNY", "expected": 7500, "cashier_id": "admin-token", "expected_card": 0}', 'ijdoj5m6zmp3i6zdgbdqmbki7r'),
	(211, '2026-12-31 16:12:33.246328+00', 'shift.opened', NULL, NULL, NULL, 'staff', 'admin-token', '{"id": "hf7ngfrf2ercf7sj65dossl4jx", "float": 3000, "currency": "CNY", "cashier_id": "admin-token"}', 'ijdoj5m6zmp3i6zdgbdqmbki7r'),
	(215, '2026-12-31 16:12:33.456091+00', 'brand.updated', NULL, NULL, NULL, 'staff', 'admin-token', '{"name": "", "color": "", "changed": ["logo"], "terms_url": "", "imprint_url": "", "privacy_url": "", "terms_version": ""}', NULL),
	(216, '2026-12-31 16:12:33.472991+00', 'brand.updated', NULL, NULL, NULL, 'staff', 'admin-token', '{"name": "Lantern", "color": "#8c1d40", "changed": ["color", "name", "terms_url"], "terms_url": "https://lantern.example/terms", "imprint_url": "", "privacy_url": "", "terms_version": ""}', NULL),
	(65, '2026-12-31 16:12:31.40355+00', 'show.moved', NULL, 'ypm35oufij23iq6o465xbu64jz', NULL, 'sql', NULL, '{"screen_id": "4ekzxewv2nlrfoll2345e47lwx", "starts_at": "2026-12-01T16:57:31+00:00", "old_screen_id": "4ekzxewv2nlrfoll2345e47lwx", "old_starts_at": "2026-12-31T16:57:31+00:00"}', NULL),
	(66, '2026-12-31 16:12:31.421076+00', 'points.earned', NULL, NULL, NULL, 'reconciler', NULL, '{"points": 78, "balance": 78, "member_id": "sj5idpybygltjjj6qogazjn6mj", "booking_id": "9xc3qpvbpt0cbxj6b2facx7m2m"}', 'ijdoj5m6zmp3i6zdgbdqmbki7r'),
	(70, '2026-12-31 16:12:31.600305+00', 'payment.paid', 'mcw6wxmr4fv1rck504tgy81rb4', NULL, NULL, 'webhook', NULL, '{"id": "oy6lvl5cg4zdyi2d6jgvncnagt", "amount": 5000, "paid_at": "2026-12-31T16:12:31.545714+00:00", "provider": "sandbox", "assigned_to": "tickets"}', NULL),
	(71, '2026-12-31 16:12:31.607799+00', 'booking.confirmed', 'mcw6wxmr4fv1rck504tgy81rb4', NULL, NULL, 'webhook', NULL, '{"seats": [], "total": 5000}', NULL),
	(72, '2026-12-31 16:12:31.613121+00', 'gift_card.sold', NULL, NULL, NULL, 'webhook', NULL, '{"id": "ue56bg4g2ursh423v2aap77rsv", "amount": 5000, "balance": 5000, "currency": "CNY", "booking_id": "mcw6wxmr4fv1rck504tgy81rb4"}', 'ijdoj5m6zmp3i6zdgbdqmbki7r'),
	(73, '2026-12-31 16:12:31.674967+00', 'gift_card.code_shown', 'mcw6wxmr4fv1rck504tgy81rb4', NULL, NULL, 'customer', 'sj5idpybygltjjj6qogazjn6mj', '{}', NULL),
	(74, '2026-12-31 16:12:31.739579+00', 'booking.held', 'f482sc9fxd0zgpdg7dexwgcp1g', 'i3pzbvkjgda36y73xs76xod3c6', NULL, 'workflow', NULL, '{"seats": ["A1", "A2", "A3"], "total": 12990}', NULL),
	(75, '2026-12-31 16:12:31.748669+00', 'seat.held', 'f482sc9fxd0zgpdg7dexwgcp1g', 'i3pzbvkjgda36y73xs76xod3c6', 'A1', 'workflow', NULL, '{}', NULL);
INSERT INTO public.events OVERRIDING SYSTEM VALUE VALUES
	(76, '2026-12-31 16:12:31.748846+00', 'seat.held', 'f482sc9fxd0zgpdg7dexwgcp1g', 'i3pzbvkjgda36y73xs76xod3c6', 'A2', 'workflow', NULL, '{}', NULL),
	(77, '2026-12-31 16:12:31.748899+00', 'seat.held', 'f482sc9fxd0zgpdg7dexwgcp1g', 'i3pzbvkjgda36y73xs76xod3c6', 'A3', 'workflow', NULL, '{}', NULL),
	(78, '2026-12-31 16:12:31.756346+00', 'payment.creating', 'f482sc9fxd0zgpdg7dexwgcp1g', NULL, NULL, 'workflow', NULL, '{"id": "bbzublnmkdvydfbyw5g3jojmht", "amount": 7790, "provider": "sandbox"}', NULL),
	(79, '2026-12-31 16:12:31.771266+00', 'payment.open', 'f482sc9fxd0zgpdg7dexwgcp1g', NULL, NULL, 'workflow', NULL, '{"id": "bbzublnmkdvydfbyw5g3jojmht", "amount": 7790, "provider": "sandbox"}', NULL),
	(103, '2026-12-31 16:12:32.044844+00', 'booking.held', 'xva3p8v1mwk7v1y0h6wz0qr6r4', NULL, NULL, 'workflow', NULL, '{"seats": [], "total": 5000}', NULL),
	(104, '2026-12-31 16:12:32.04553+00', 'payment.creating', 'xva3p8v1mwk7v1y0h6wz0qr6r4', NULL, NULL, 'workflow', NULL, '{"id": "34a2wb2vdeu7iec7ir5ty747ix", "amount": 5000, "provider": "sandbox"}', NULL),
	(107, '2026-12-31 16:12:32.10332+00', 'booking.held', 'a5v48x5866j829c0tj7j5y3agc', 'i3pzbvkjgda36y73xs76xod3c6', NULL, 'workflow', NULL, '{"seats": ["A5"], "total": 4205}', NULL),
	(108, '2026-12-31 16:12:32.103714+00', 'seat.held', 'a5v48x5866j829c0tj7j5y3agc', 'i3pzbvkjgda36y73xs76xod3c6', 'A5', 'workflow', NULL, '{}', NULL),
	(109, '2026-12-31 16:12:32.104144+00', 'payment.creating', 'a5v48x5866j829c0tj7j5y3agc', NULL, NULL, 'workflow', NULL, '{"id": "7rdjgfhuyxkiun2kvkv4lzmy76", "amount": 4205, "provider": "sandbox"}', NULL),
	(110, '2026-12-31 16:12:32.109298+00', 'payment.open', 'a5v48x5866j829c0tj7j5y3agc', NULL, NULL, 'workflow', NULL, '{"id": "7rdjgfhuyxkiun2kvkv4lzmy76", "amount": 4205, "provider": "sandbox"}', NULL),
	(123, '2026-12-31 16:12:32.248966+00', 'booking.held', '355ts9whq34ttv5wq7q77hw25m', 'i3pzbvkjgda36y73xs76xod3c6', NULL, 'workflow', NULL, '{"seats": ["B2", "B3"], "total": 8285}', NULL),
	(124, '2026-12-31 16:12:32.25121+00', 'seat.held', '355ts9whq34ttv5wq7q77hw25m', 'i3pzbvkjgda36y73xs76xod3c6', 'B2', 'workflow', NULL, '{}', NULL),
	(125, '2026-12-31 16:12:32.251268+00', 'seat.held', '355ts9whq34ttv5wq7q77hw25m', 'i3pzbvkjgda36y73xs76xod3c6', 'B3', 'workflow', NULL, '{}', NULL),
	(126, '2026-12-31 16:12:32.252043+00', 'payment.creating', '355ts9whq34ttv5wq7q77hw25m', NULL, NULL, 'workflow', NULL, '{"id": "zdieihq4v7dgqm4uhgw7wdbc36", "amount": 3580, "provider": "sandbox"}', NULL),
	(127, '2026-12-31 16:12:32.256277+00', 'payment.open', '355ts9whq34ttv5wq7q77hw25m', NULL, NULL, 'workflow', NULL, '{"id": "zdieihq4v7dgqm4uhgw7wdbc36", "amount": 3580, "provider": "sandbox"}', NULL),
	(146, '2026-12-31 16:12:32.388019+00', 'booking.held', 'bjcybhew5xf9ejbyz84xk6vhzm', 'i3pzbvkjgda36y73xs76xod3c6', NULL, 'workflow', NULL, '{"seats": ["C1"], "total": 4705}', NULL),
	(147, '2026-12-31 16:12:32.388338+00', 'seat.held', 'bjcybhew5xf9ejbyz84xk6vhzm', 'i3pzbvkjgda36y73xs76xod3c6', 'C1', 'workflow', NULL, '{}', NULL),
	(148, '2026-12-31 16:12:32.38874+00', 'payment.creating', 'bjcybhew5xf9ejbyz84xk6vhzm', NULL, NULL, 'workflow', NULL, '{"id": "mglvv2ohtmpmfiiubb6ymr3m5g", "amount": 4705, "provider": "sandbox"}', NULL),
	(150, '2026-12-31 16:12:32.40875+00', 'payment.paid', 'bjcybhew5xf9ejbyz84xk6vhzm', NULL, NULL, 'webhook', NULL, '{"id": "mglvv2ohtmpmfiiubb6ymr3m5g", "amount": 4705, "paid_at": "2026-12-31T16:12:32.394863+00:00", "provider": "sandbox", "assigned_to": "tickets"}', NULL),
	(151, '2026-12-31 16:12:32.410276+00', 'ticket.valid', 'bjcybhew5xf9ejbyz84xk6vhzm', 'i3pzbvkjgda36y73xs76xod3c6', 'C1', 'webhook', NULL, '{"id": "mps6li5qyhmcdqv3elgrr6cxxe"}', NULL),
	(152, '2026-12-31 16:12:32.410406+00', 'seat.sold', 'bjcybhew5xf9ejbyz84xk6vhzm', 'i3pzbvkjgda36y73xs76xod3c6', 'C1', 'webhook', NULL, '{}', NULL),
	(153, '2026-12-31 16:12:32.410459+00', 'booking.confirmed', 'bjcybhew5xf9ejbyz84xk6vhzm', 'i3pzbvkjgda36y73xs76xod3c6', NULL, 'webhook', NULL, '{"seats": ["C1"], "total": 4705}', NULL),
	(154, '2026-12-31 16:12:32.426312+00', 'seat.available', 'bjcybhew5xf9ejbyz84xk6vhzm', 'i3pzbvkjgda36y73xs76xod3c6', 'C1', 'staff', 'admin-token', '{}', NULL),
	(155, '2026-12-31 16:12:32.42687+00', 'seat.sold', 'bjcybhew5xf9ejbyz84xk6vhzm', 'i3pzbvkjgda36y73xs76xod3c6', 'C2', 'staff', 'admin-token', '{}', NULL),
	(156, '2026-12-31 16:12:32.435892+00', 'booking.reseated', 'bjcybhew5xf9ejbyz84xk6vhzm', 'i3pzbvkjgda36y73xs76xod3c6', NULL, 'staff', 'admin-token', '{"seats": ["C2"], "new_seats": ["C2"], "old_seats": ["C1"]}', NULL),
	(157, '2026-12-31 16:12:32.468787+00', 'refund.pending', 'bjcybhew5xf9ejbyz84xk6vhzm', NULL, NULL, 'staff', 'admin-token', '{"id": "xgb49f613mzjcnp75xmdbbs6qg", "fee": 0, "seats": [], "amount": 500, "reason": "goodwill", "by_hand": false}', NULL),
	(158, '2026-12-31 16:12:32.507331+00', 'gift_card.issued', NULL, NULL, NULL, 'staff', 'admin-token', '{"id": "7ngnpvm6ouetfkvuici7upkfow", "amount": 0, "balance": 0, "currency": "CNY", "booking_id": "bjcybhew5xf9ejbyz84xk6vhzm"}', 'ijdoj5m6zmp3i6zdgbdqmbki7r'),
	(159, '2026-12-31 16:12:32.509602+00', 'refund.pending', 'bjcybhew5xf9ejbyz84xk6vhzm', NULL, NULL, 'staff', 'admin-token', '{"id": "jqtvt17rdmndnajea8kahp46hm", "fee": 0, "seats": [], "amount": 700, "reason": "goodwill", "by_hand": false}', NULL),
	(160, '2026-12-31 16:12:32.510776+00', 'gift_card.refunded', NULL, NULL, NULL, 'staff', 'admin-token', '{"id": "7ngnpvm6ouetfkvuici7upkfow", "amount": 700, "balance": 700, "currency": "CNY", "booking_id": "bjcybhew5xf9ejbyz84xk6vhzm"}', 'ijdoj5m6zmp3i6zdgbdqmbki7r'),
	(161, '2026-12-31 16:12:32.514676+00', 'refund.succeeded', 'bjcybhew5xf9ejbyz84xk6vhzm', NULL, NULL, 'staff', 'admin-token', '{"id": "jqtvt17rdmndnajea8kahp46hm", "fee": 0, "seats": [], "amount": 700, "reason": "goodwill", "by_hand": false}', NULL),
	(162, '2026-12-31 16:12:32.532872+00', 'refund.succeeded', 'bjcybhew5xf9ejbyz84xk6vhzm', NULL, NULL, 'workflow', NULL, '{"id": "xgb49f613mzjcnp75xmdbbs6qg", "fee": 0, "seats": [], "amount": 500, "reason": "goodwill", "by_hand": false}', NULL),
	(163, '2026-12-31 16:12:32.543764+00', 'booking.held', 'w2rvcafkqspa56r9gcyn5g5efm', 'i3pzbvkjgda36y73xs76xod3c6', NULL, 'workflow', NULL, '{"seats": ["C3"], "total": 4705}', NULL),
	(164, '2026-12-31 16:12:32.544484+00', 'seat.held', 'w2rvcafkqspa56r9gcyn5g5efm', 'i3pzbvkjgda36y73xs76xod3c6', 'C3', 'workflow', NULL, '{}', NULL),
	(243, '2026-12-31 16:12:35.318339+00', 'seat.held', 'ic7ea2mu2wuklkxu564qskcb62', 'j67gemdlksfdxqo4lhwsnvy56g', 'B2', 'sql', NULL, '{}', NULL),
	(80, '2026-12-31 16:12:31.843973+00', 'payment.paid', 'f482sc9fxd0zgpdg7dexwgcp1g', NULL, NULL, 'webhook', NULL, '{"id": "bbzublnmkdvydfbyw5g3jojmht", "amount": 7790, "paid_at": "2026-12-31T16:12:31.788208+00:00", "provider": "sandbox", "assigned_to": "tickets"}', NULL),
	(81, '2026-12-31 16:12:31.847037+00', 'points.spent', NULL, NULL, NULL, 'webhook', NULL, '{"points": -20, "balance": 58, "member_id": "sj5idpybygltjjj6qogazjn6mj", "booking_id": "f482sc9fxd0zgpdg7dexwgcp1g"}', 'ijdoj5m6zmp3i6zdgbdqmbki7r'),
	(82, '2026-12-31 16:12:31.847533+00', 'gift_card.spent', NULL, NULL, NULL, 'webhook', NULL, '{"id": "ue56bg4g2ursh423v2aap77rsv", "amount": -5000, "balance": 0, "currency": "CNY", "booking_id": "f482sc9fxd0zgpdg7dexwgcp1g"}', 'ijdoj5m6zmp3i6zdgbdqmbki7r'),
	(83, '2026-12-31 16:12:31.85348+00', 'ticket.valid', 'f482sc9fxd0zgpdg7dexwgcp1g', 'i3pzbvkjgda36y73xs76xod3c6', 'A1', 'webhook', NULL, '{"id": "u2wjkv3qvlm574nsipqluapdx3"}', NULL),
	(84, '2026-12-31 16:12:31.853656+00', 'ticket.valid', 'f482sc9fxd0zgpdg7dexwgcp1g', 'i3pzbvkjgda36y73xs76xod3c6', 'A2', 'webhook', NULL, '{"id": "r43vhpgazggl5o3uwpz3md2ljy"}', NULL),
	(85, '2026-12-31 16:12:31.853759+00', 'ticket.valid', 'f482sc9fxd0zgpdg7dexwgcp1g', 'i3pzbvkjgda36y73xs76xod3c6', 'A3', 'webhook', NULL, '{"id": "kka4kr55qg2ycysumyhtxrbakh"}', NULL),
	(86, '2026-12-31 16:12:31.854239+00', 'seat.sold', 'f482sc9fxd0zgpdg7dexwgcp1g', 'i3pzbvkjgda36y73xs76xod3c6', 'A1', 'webhook', NULL, '{}', NULL),
	(87, '2026-12-31 16:12:31.854294+00', 'seat.sold', 'f482sc9fxd0zgpdg7dexwgcp1g', 'i3pzbvkjgda36y73xs76xod3c6', 'A2', 'webhook', NULL, '{}', NULL),
	(88, '2026-12-31 16:12:31.854326+00', 'seat.sold', 'f482sc9fxd0zgpdg7dexwgcp1g', 'i3pzbvkjgda36y73xs76xod3c6', 'A3', 'webhook', NULL, '{}', NULL),
	(89, '2026-12-31 16:12:31.854388+00', 'booking.confirmed', 'f482sc9fxd0zgpdg7dexwgcp1g', 'i3pzbvkjgda36y73xs76xod3c6', NULL, 'webhook', NULL, '{"seats": ["A1", "A2", "A3"], "total": 12990}', NULL),
	(90, '2026-12-31 16:12:31.906768+00', 'seat.available', 'f482sc9fxd0zgpdg7dexwgcp1g', 'i3pzbvkjgda36y73xs76xod3c6', 'A3', 'customer', 'sj5idpybygltjjj6qogazjn6mj', '{}', NULL),
	(91, '2026-12-31 16:12:31.915199+00', 'refund.pending', 'f482sc9fxd0zgpdg7dexwgcp1g', NULL, NULL, 'customer', 'sj5idpybygltjjj6qogazjn6mj', '{"id": "owrw4gx4xs5qy2wrpcklhdp7gh", "fee": 0, "seats": [], "amount": 200, "reason": "customer", "by_hand": false}', NULL),
	(92, '2026-12-31 16:12:31.919896+00', 'points.refunded', NULL, NULL, NULL, 'customer', 'sj5idpybygltjjj6qogazjn6mj', '{"points": 20, "balance": 78, "member_id": "sj5idpybygltjjj6qogazjn6mj", "booking_id": "f482sc9fxd0zgpdg7dexwgcp1g"}', 'ijdoj5m6zmp3i6zdgbdqmbki7r'),
	(93, '2026-12-31 16:12:31.924664+00', 'refund.succeeded', 'f482sc9fxd0zgpdg7dexwgcp1g', NULL, NULL, 'customer', 'sj5idpybygltjjj6qogazjn6mj', '{"id": "owrw4gx4xs5qy2wrpcklhdp7gh", "fee": 0, "seats": [], "amount": 200, "reason": "customer", "by_hand": false}', NULL),
	(94, '2026-12-31 16:12:31.927059+00', 'refund.pending', 'f482sc9fxd0zgpdg7dexwgcp1g', NULL, NULL, 'customer', 'sj5idpybygltjjj6qogazjn6mj', '{"id": "6zcp30791wnzgdsx654nae6p9m", "fee": 0, "seats": ["A3"], "amount": 4505, "reason": "customer", "by_hand": false}', NULL),
	(95, '2026-12-31 16:12:31.927557+00', 'gift_card.refunded', NULL, NULL, NULL, 'customer', 'sj5idpybygltjjj6qogazjn6mj', '{"id": "ue56bg4g2ursh423v2aap77rsv", "amount": 4505, "balance": 4505, "currency": "CNY", "booking_id": "f482sc9fxd0zgpdg7dexwgcp1g"}', 'ijdoj5m6zmp3i6zdgbdqmbki7r'),
	(96, '2026-12-31 16:12:31.928262+00', 'refund.succeeded', 'f482sc9fxd0zgpdg7dexwgcp1g', NULL, NULL, 'customer', 'sj5idpybygltjjj6qogazjn6mj', '{"id": "6zcp30791wnzgdsx654nae6p9m", "fee": 0, "seats": ["A3"], "amount": 4505, "reason": "customer", "by_hand": false}', NULL),
	(97, '2026-12-31 16:12:31.9344+00', 'ticket.void', 'f482sc9fxd0zgpdg7dexwgcp1g', 'i3pzbvkjgda36y73xs76xod3c6', 'A3', 'customer', 'sj5idpybygltjjj6qogazjn6mj', '{"id": "kka4kr55qg2ycysumyhtxrbakh"}', NULL),
	(98, '2026-12-31 16:12:31.990584+00', 'gift_card.issued', NULL, NULL, NULL, 'staff', 'admin-token', '{"id": "mn6lnv4qtel3pcqcw2osazxqxe", "amount": 2000, "balance": 2000, "currency": "CNY"}', 'ijdoj5m6zmp3i6zdgbdqmbki7r'),
	(99, '2026-12-31 16:12:32.025277+00', 'booking.held', '4swqbavkmcbdjgn79dz9hpvmkc', 'i3pzbvkjgda36y73xs76xod3c6', NULL, 'workflow', NULL, '{"seats": ["A4"], "total": 4705}', NULL),
	(100, '2026-12-31 16:12:32.025996+00', 'seat.held', '4swqbavkmcbdjgn79dz9hpvmkc', 'i3pzbvkjgda36y73xs76xod3c6', 'A4', 'workflow', NULL, '{}', NULL),
	(101, '2026-12-31 16:12:32.027087+00', 'payment.creating', '4swqbavkmcbdjgn79dz9hpvmkc', NULL, NULL, 'workflow', NULL, '{"id": "c4sv4b7ghxs2icmw7i2oqbi5ig", "amount": 2605, "provider": "sandbox"}', NULL),
	(102, '2026-12-31 16:12:32.029779+00', 'payment.open', '4swqbavkmcbdjgn79dz9hpvmkc', NULL, NULL, 'workflow', NULL, '{"id": "c4sv4b7ghxs2icmw7i2oqbi5ig", "amount": 2605, "provider": "sandbox"}', NULL),
	(167, '2026-12-31 16:12:32.622649+00', 'payment.paid', 'w2rvcafkqspa56r9gcyn5g5efm', NULL, NULL, 'webhook', NULL, '{"id": "loepc3m7vqdo7vvpvf47f4vwvm", "amount": 4705, "paid_at": "2026-12-31T16:12:32.562616+00:00", "provider": "sandbox", "assigned_to": "tickets"}', NULL),
	(168, '2026-12-31 16:12:32.624442+00', 'ticket.valid', 'w2rvcafkqspa56r9gcyn5g5efm', 'i3pzbvkjgda36y73xs76xod3c6', 'C3', 'webhook', NULL, '{"id": "mdd4fibfndbc6rcnouu32immz4"}', NULL),
	(169, '2026-12-31 16:12:32.62491+00', 'seat.sold', 'w2rvcafkqspa56r9gcyn5g5efm', 'i3pzbvkjgda36y73xs76xod3c6', 'C3', 'webhook', NULL, '{}', NULL),
	(170, '2026-12-31 16:12:32.625019+00', 'booking.confirmed', 'w2rvcafkqspa56r9gcyn5g5efm', 'i3pzbvkjgda36y73xs76xod3c6', NULL, 'webhook', NULL, '{"seats": ["C3"], "total": 4705}', NULL),
	(182, '2026-12-31 16:12:32.87715+00', 'booking.held', 'bcszyra4zby3a7xgsrd3vk57z8', 'rnyfiir3uoaiapv3uwei47uwkz', NULL, 'workflow', NULL, '{"seats": ["~1", "~2"], "total": 5660}', NULL),
	(183, '2026-12-31 16:12:32.879136+00', 'seat.held', 'bcszyra4zby3a7xgsrd3vk57z8', 'rnyfiir3uoaiapv3uwei47uwkz', '~1', 'workflow', NULL, '{}', NULL),
	(184, '2026-12-31 16:12:32.879192+00', 'seat.held', 'bcszyra4zby3a7xgsrd3vk57z8', 'rnyfiir3uoaiapv3uwei47uwkz', '~2', 'workflow', NULL, '{}', NULL),
	(185, '2026-12-31 16:12:32.879827+00', 'payment.creating', 'bcszyra4zby3a7xgsrd3vk57z8', NULL, NULL, 'workflow', NULL, '{"id": "ux676pgxavwiancsqu2qv5zm6z", "amount": 5660, "provider": "sandbox"}', NULL),
	(212, '2026-12-31 16:12:33.389525+00', 'booking.held', 'wsx8k2fdp98msg5bfw919rvqdm', 'i3pzbvkjgda36y73xs76xod3c6', NULL, 'workflow', NULL, '{"seats": ["F1", "F2"], "total": 7875}', NULL),
	(213, '2026-12-31 16:12:33.396752+00', 'seat.held', 'wsx8k2fdp98msg5bfw919rvqdm', 'i3pzbvkjgda36y73xs76xod3c6', 'F1', 'workflow', NULL, '{}', NULL),
	(214, '2026-12-31 16:12:33.396819+00', 'seat.held', 'wsx8k2fdp98msg5bfw919rvqdm', 'i3pzbvkjgda36y73xs76xod3c6', 'F2', 'workflow', NULL, '{}', NULL),
	(217, '2026-12-31 16:12:33.511666+00', 'booking.held', '4dzgebgvfcf41fmywm12wbtjz8', 'i3pzbvkjgda36y73xs76xod3c6', NULL, 'workflow', NULL, '{"seats": ["F3"], "total": 4705}', NULL),
	(218, '2026-12-31 16:12:33.513287+00', 'seat.held', '4dzgebgvfcf41fmywm12wbtjz8', 'i3pzbvkjgda36y73xs76xod3c6', 'F3', 'workflow', NULL, '{}', NULL),
	(219, '2026-12-31 16:12:33.513797+00', 'payment.creating', '4dzgebgvfcf41fmywm12wbtjz8', NULL, NULL, 'workflow', NULL, '{"id": "d6xi3rmqlh3jxf46zfqdlz7no3", "amount": 4705, "provider": "sandbox"}', NULL),
	(220, '2026-12-31 16:12:33.52603+00', 'payment.open', '4dzgebgvfcf41fmywm12wbtjz8', NULL, NULL, 'workflow', NULL, '{"id": "d6xi3rmqlh3jxf46zfqdlz7no3", "amount": 4705, "provider": "sandbox"}', NULL),
	(130, '2026-12-31 16:12:32.299532+00', 'refund.pending', 'p0kcvp1yrtf1g0xx1py5ej35pc', NULL, NULL, 'webhook', NULL, '{"id": "bu6luuoclnacj4kkrcd7o6wt7x", "fee": 0, "seats": ["B1"], "amount": 0, "reason": "exchanged", "by_hand": false}', NULL),
	(131, '2026-12-31 16:12:32.301613+00', 'refund.succeeded', 'p0kcvp1yrtf1g0xx1py5ej35pc', NULL, NULL, 'webhook', NULL, '{"id": "bu6luuoclnacj4kkrcd7o6wt7x", "fee": 0, "seats": ["B1"], "amount": 0, "reason": "exchanged", "by_hand": false}', NULL),
	(132, '2026-12-31 16:12:32.303312+00', 'ticket.void', 'p0kcvp1yrtf1g0xx1py5ej35pc', 'i3pzbvkjgda36y73xs76xod3c6', 'B1', 'webhook', NULL, '{"id": "463krqznxmoila7hmwy6s273jh"}', NULL),
	(133, '2026-12-31 16:12:32.303897+00', 'booking.cancelled', 'p0kcvp1yrtf1g0xx1py5ej35pc', 'i3pzbvkjgda36y73xs76xod3c6', NULL, 'webhook', NULL, '{"seats": ["B1"], "total": 4705, "ended_reason": "exchanged"}', NULL),
	(134, '2026-12-31 16:12:32.304597+00', 'exchange.passed_on', 'p0kcvp1yrtf1g0xx1py5ej35pc', 'i3pzbvkjgda36y73xs76xod3c6', NULL, 'webhook', NULL, '{"seats": ["B1"], "amount": 4705, "reference": "X6KS-4C5B", "booking_id": "355ts9whq34ttv5wq7q77hw25m"}', NULL),
	(135, '2026-12-31 16:12:32.304615+00', 'exchange.received', '355ts9whq34ttv5wq7q77hw25m', 'i3pzbvkjgda36y73xs76xod3c6', NULL, 'webhook', NULL, '{"seats": ["B1"], "amount": 4705, "reference": "BF6S-PCG4", "booking_id": "p0kcvp1yrtf1g0xx1py5ej35pc"}', NULL),
	(136, '2026-12-31 16:12:32.305477+00', 'ticket.valid', '355ts9whq34ttv5wq7q77hw25m', 'i3pzbvkjgda36y73xs76xod3c6', 'B2', 'webhook', NULL, '{"id": "v27kkckhmebryqmocpmzzyuasd"}', NULL),
	(137, '2026-12-31 16:12:32.305546+00', 'ticket.valid', '355ts9whq34ttv5wq7q77hw25m', 'i3pzbvkjgda36y73xs76xod3c6', 'B3', 'webhook', NULL, '{"id": "4gnjfmv3nv7v2bchtd5mpiepzc"}', NULL),
	(138, '2026-12-31 16:12:32.305601+00', 'seat.sold', '355ts9whq34ttv5wq7q77hw25m', 'i3pzbvkjgda36y73xs76xod3c6', 'B2', 'webhook', NULL, '{}', NULL),
	(139, '2026-12-31 16:12:32.305626+00', 'seat.sold', '355ts9whq34ttv5wq7q77hw25m', 'i3pzbvkjgda36y73xs76xod3c6', 'B3', 'webhook', NULL, '{}', NULL),
	(140, '2026-12-31 16:12:32.305657+00', 'booking.confirmed', '355ts9whq34ttv5wq7q77hw25m', 'i3pzbvkjgda36y73xs76xod3c6', NULL, 'webhook', NULL, '{"seats": ["B2", "B3"], "total": 8285}', NULL),
	(141, '2026-12-31 16:12:32.354359+00', 'booking.held', 'bw328drwjyh8ptmn3x045skshc', 'i3pzbvkjgda36y73xs76xod3c6', NULL, 'workflow', NULL, '{"seats": ["B3", "B4", "B5"], "total": 11865}', NULL),
	(142, '2026-12-31 16:12:32.360864+00', 'seat.held', 'bw328drwjyh8ptmn3x045skshc', 'i3pzbvkjgda36y73xs76xod3c6', 'B4', 'workflow', NULL, '{}', NULL),
	(143, '2026-12-31 16:12:32.36092+00', 'seat.held', 'bw328drwjyh8ptmn3x045skshc', 'i3pzbvkjgda36y73xs76xod3c6', 'B5', 'workflow', NULL, '{}', NULL),
	(144, '2026-12-31 16:12:32.362047+00', 'payment.creating', 'bw328drwjyh8ptmn3x045skshc', NULL, NULL, 'workflow', NULL, '{"id": "4cutaooxstqr3kuuxajb63smri", "amount": 3580, "provider": "sandbox"}', NULL),
	(145, '2026-12-31 16:12:32.364906+00', 'payment.open', 'bw328drwjyh8ptmn3x045skshc', NULL, NULL, 'workflow', NULL, '{"id": "4cutaooxstqr3kuuxajb63smri", "amount": 3580, "provider": "sandbox"}', NULL),
	(149, '2026-12-31 16:12:32.391378+00', 'payment.open', 'bjcybhew5xf9ejbyz84xk6vhzm', NULL, NULL, 'workflow', NULL, '{"id": "mglvv2ohtmpmfiiubb6ymr3m5g", "amount": 4705, "provider": "sandbox"}', NULL),
	(171, '2026-12-31 16:12:32.698438+00', 'reversal.open', 'w2rvcafkqspa56r9gcyn5g5efm', NULL, NULL, 'webhook', NULL, '{"id": "lz45nyiitxddbx55v3kc3lpiri", "kind": "dispute", "amount": 4705}', NULL),
	(172, '2026-12-31 16:12:32.727619+00', 'reversal.resolved', 'w2rvcafkqspa56r9gcyn5g5efm', NULL, NULL, 'staff', 'admin-token', '{"id": "lz45nyiitxddbx55v3kc3lpiri", "kind": "dispute", "amount": 4705}', NULL),
	(174, '2026-12-31 16:12:32.774905+00', 'booking.held', 'ef6s4v643xeafznx9ccvcgygaw', 'i3pzbvkjgda36y73xs76xod3c6', NULL, 'workflow', NULL, '{"seats": ["D1"], "total": 4500}', NULL),
	(175, '2026-12-31 16:12:32.775549+00', 'seat.held', 'ef6s4v643xeafznx9ccvcgygaw', 'i3pzbvkjgda36y73xs76xod3c6', 'D1', 'workflow', NULL, '{}', NULL),
	(176, '2026-12-31 16:12:32.776245+00', 'payment.creating', 'ef6s4v643xeafznx9ccvcgygaw', NULL, NULL, 'workflow', NULL, '{"id": "53slggw6ghavdc6xr46en7rsz2", "amount": 4500, "provider": "counter"}', NULL),
	(177, '2026-12-31 16:12:32.776981+00', 'payment.paid', 'ef6s4v643xeafznx9ccvcgygaw', NULL, NULL, 'workflow', NULL, '{"id": "53slggw6ghavdc6xr46en7rsz2", "amount": 4500, "paid_at": "2026-12-31T16:12:32.774322+00:00", "provider": "counter", "assigned_to": "tickets"}', NULL),
	(178, '2026-12-31 16:12:32.777871+00', 'ticket.valid', 'ef6s4v643xeafznx9ccvcgygaw', 'i3pzbvkjgda36y73xs76xod3c6', 'D1', 'workflow', NULL, '{"id": "zha7c46mgczppwtptisgjdstjn"}', NULL),
	(179, '2026-12-31 16:12:32.777981+00', 'seat.sold', 'ef6s4v643xeafznx9ccvcgygaw', 'i3pzbvkjgda36y73xs76xod3c6', 'D1', 'workflow', NULL, '{}', NULL),
	(180, '2026-12-31 16:12:32.778338+00', 'booking.confirmed', 'ef6s4v643xeafznx9ccvcgygaw', 'i3pzbvkjgda36y73xs76xod3c6', NULL, 'workflow', NULL, '{"seats": ["D1"], "total": 4500}', NULL),
	(166, '2026-12-31 16:12:32.55207+00', 'payment.open', 'w2rvcafkqspa56r9gcyn5g5efm', NULL, NULL, 'workflow', NULL, '{"id": "loepc3m7vqdo7vvpvf47f4vwvm", "amount": 4705, "provider": "sandbox"}', NULL),
	(186, '2026-12-31 16:12:32.90324+00', 'payment.open', 'bcszyra4zby3a7xgsrd3vk57z8', NULL, NULL, 'workflow', NULL, '{"id": "ux676pgxavwiancsqu2qv5zm6z", "amount": 5660, "provider": "sandbox"}', NULL);
INSERT INTO public.events OVERRIDING SYSTEM VALUE VALUES
	(187, '2026-12-31 16:12:32.939019+00', 'payment.paid', 'bcszyra4zby3a7xgsrd3vk57z8', NULL, NULL, 'webhook', NULL, '{"id": "ux676pgxavwiancsqu2qv5zm6z", "amount": 5660, "paid_at": "2026-12-31T16:12:32.910552+00:00", "provider": "sandbox", "assigned_to": "tickets"}', NULL),
	(188, '2026-12-31 16:12:32.945666+00', 'ticket.valid', 'bcszyra4zby3a7xgsrd3vk57z8', 'rnyfiir3uoaiapv3uwei47uwkz', '~1', 'webhook', NULL, '{"id": "dd7g2aplp25i2ktytqcth7fvgr"}', NULL),
	(189, '2026-12-31 16:12:32.945819+00', 'ticket.valid', 'bcszyra4zby3a7xgsrd3vk57z8', 'rnyfiir3uoaiapv3uwei47uwkz', '~2', 'webhook', NULL, '{"id": "us5dpvxe5t7ievoqmv3wrduefi"}', NULL),
	(190, '2026-12-31 16:12:32.945953+00', 'seat.sold', 'bcszyra4zby3a7xgsrd3vk57z8', 'rnyfiir3uoaiapv3uwei47uwkz', '~1', 'webhook', NULL, '{}', NULL),
	(191, '2026-12-31 16:12:32.947429+00', 'seat.sold', 'bcszyra4zby3a7xgsrd3vk57z8', 'rnyfiir3uoaiapv3uwei47uwkz', '~2', 'webhook', NULL, '{}', NULL),
	(192, '2026-12-31 16:12:32.947574+00', 'booking.confirmed', 'bcszyra4zby3a7xgsrd3vk57z8', 'rnyfiir3uoaiapv3uwei47uwkz', NULL, 'webhook', NULL, '{"seats": ["~1", "~2"], "total": 5660}', NULL),
	(194, '2026-12-31 16:12:33.046543+00', 'booking.held', 'cmh2rdkwaqrxhpzxr6fm17sxzm', 'i3pzbvkjgda36y73xs76xod3c6', NULL, 'workflow', NULL, '{"seats": ["E1", "E2"], "total": 7880}', NULL),
	(195, '2026-12-31 16:12:33.051742+00', 'seat.held', 'cmh2rdkwaqrxhpzxr6fm17sxzm', 'i3pzbvkjgda36y73xs76xod3c6', 'E1', 'workflow', NULL, '{}', NULL),
	(196, '2026-12-31 16:12:33.051846+00', 'seat.held', 'cmh2rdkwaqrxhpzxr6fm17sxzm', 'i3pzbvkjgda36y73xs76xod3c6', 'E2', 'workflow', NULL, '{}', NULL),
	(197, '2026-12-31 16:12:33.052828+00', 'member.named', 'cmh2rdkwaqrxhpzxr6fm17sxzm', 'i3pzbvkjgda36y73xs76xod3c6', NULL, 'staff', 'admin-token', '{"points": 0, "member_id": "sj5idpybygltjjj6qogazjn6mj"}', NULL),
	(198, '2026-12-31 16:12:33.053363+00', 'payment.creating', 'cmh2rdkwaqrxhpzxr6fm17sxzm', NULL, NULL, 'workflow', NULL, '{"id": "prycgi62lyfocaipr7w2sa6cmq", "amount": 7880, "provider": "counter"}', NULL),
	(199, '2026-12-31 16:12:33.055933+00', 'payment.paid', 'cmh2rdkwaqrxhpzxr6fm17sxzm', NULL, NULL, 'workflow', NULL, '{"id": "prycgi62lyfocaipr7w2sa6cmq", "amount": 7880, "paid_at": "2026-12-31T16:12:33.045093+00:00", "provider": "counter", "assigned_to": "tickets"}', NULL),
	(200, '2026-12-31 16:12:33.059046+00', 'ticket.valid', 'cmh2rdkwaqrxhpzxr6fm17sxzm', 'i3pzbvkjgda36y73xs76xod3c6', 'E1', 'workflow', NULL, '{"id": "cqvm2ffzleope4mhyfo7vu3mar"}', NULL),
	(201, '2026-12-31 16:12:33.060712+00', 'ticket.valid', 'cmh2rdkwaqrxhpzxr6fm17sxzm', 'i3pzbvkjgda36y73xs76xod3c6', 'E2', 'workflow', NULL, '{"id": "nyrfj7gdbfsbwmsrd64knqce36"}', NULL),
	(202, '2026-12-31 16:12:33.061188+00', 'seat.sold', 'cmh2rdkwaqrxhpzxr6fm17sxzm', 'i3pzbvkjgda36y73xs76xod3c6', 'E1', 'workflow', NULL, '{}', NULL),
	(203, '2026-12-31 16:12:33.061285+00', 'seat.sold', 'cmh2rdkwaqrxhpzxr6fm17sxzm', 'i3pzbvkjgda36y73xs76xod3c6', 'E2', 'workflow', NULL, '{}', NULL),
	(204, '2026-12-31 16:12:33.061427+00', 'booking.confirmed', 'cmh2rdkwaqrxhpzxr6fm17sxzm', 'i3pzbvkjgda36y73xs76xod3c6', NULL, 'workflow', NULL, '{"seats": ["E1", "E2"], "total": 7880}', NULL),
	(205, '2026-12-31 16:12:33.100278+00', 'seat.available', 'cmh2rdkwaqrxhpzxr6fm17sxzm', 'i3pzbvkjgda36y73xs76xod3c6', 'E2', 'staff', 'admin-token', '{}', NULL),
	(206, '2026-12-31 16:12:33.103271+00', 'refund.pending', 'cmh2rdkwaqrxhpzxr6fm17sxzm', NULL, NULL, 'staff', 'admin-token', '{"id": "wwk2wtzqvatb60nzktaa89zxmw", "fee": 0, "seats": ["E2"], "amount": 3380, "reason": "staff", "by_hand": false}', NULL),
	(207, '2026-12-31 16:12:33.108066+00', 'ticket.void', 'cmh2rdkwaqrxhpzxr6fm17sxzm', 'i3pzbvkjgda36y73xs76xod3c6', 'E2', 'staff', 'admin-token', '{"id": "nyrfj7gdbfsbwmsrd64knqce36"}', NULL),
	(208, '2026-12-31 16:12:33.1174+00', 'refund.succeeded', 'cmh2rdkwaqrxhpzxr6fm17sxzm', NULL, NULL, 'staff', 'admin-token', '{"id": "wwk2wtzqvatb60nzktaa89zxmw", "fee": 0, "seats": ["E2"], "amount": 3380, "reason": "staff", "by_hand": true}', NULL),
	(221, '2026-12-31 16:12:33.625534+00', 'payment.paid', '4dzgebgvfcf41fmywm12wbtjz8', NULL, NULL, 'webhook', NULL, '{"id": "d6xi3rmqlh3jxf46zfqdlz7no3", "amount": 4705, "paid_at": "2026-12-31T16:12:33.541658+00:00", "provider": "sandbox", "assigned_to": "tickets"}', NULL),
	(222, '2026-12-31 16:12:33.631953+00', 'ticket.valid', '4dzgebgvfcf41fmywm12wbtjz8', 'i3pzbvkjgda36y73xs76xod3c6', 'F3', 'webhook', NULL, '{"id": "nar5gxcdtemttjsaitxlbypb5c"}', NULL),
	(223, '2026-12-31 16:12:33.632157+00', 'seat.sold', '4dzgebgvfcf41fmywm12wbtjz8', 'i3pzbvkjgda36y73xs76xod3c6', 'F3', 'webhook', NULL, '{}', NULL),
	(224, '2026-12-31 16:12:33.632278+00', 'booking.confirmed', '4dzgebgvfcf41fmywm12wbtjz8', 'i3pzbvkjgda36y73xs76xod3c6', NULL, 'webhook', NULL, '{"seats": ["F3"], "total": 4705}', NULL),
	(225, '2026-12-31 16:12:35.259184+00', 'booking.held', 'wwfjth3klpmmkhruzcfz2cbkor', 'j67gemdlksfdxqo4lhwsnvy56g', NULL, 'sql', NULL, '{"seats": ["A1", "A2"], "total": 8285}', NULL),
	(226, '2026-12-31 16:12:35.261087+00', 'seat.held', 'wwfjth3klpmmkhruzcfz2cbkor', 'j67gemdlksfdxqo4lhwsnvy56g', 'A1', 'sql', NULL, '{}', NULL),
	(227, '2026-12-31 16:12:35.261211+00', 'seat.held', 'wwfjth3klpmmkhruzcfz2cbkor', 'j67gemdlksfdxqo4lhwsnvy56g', 'A2', 'sql', NULL, '{}', NULL),
	(228, '2026-12-31 16:12:35.263792+00', 'payment.creating', 'wwfjth3klpmmkhruzcfz2cbkor', NULL, NULL, 'sql', NULL, '{"id": "z3qjjetj3bq7epfvaawb3ovhx3", "amount": 8285, "provider": "sandbox"}', NULL),
	(229, '2026-12-31 16:12:35.267248+00', 'payment.open', 'wwfjth3klpmmkhruzcfz2cbkor', NULL, NULL, 'sql', NULL, '{"id": "z3qjjetj3bq7epfvaawb3ovhx3", "amount": 8285, "provider": "sandbox"}', NULL),
	(230, '2026-12-31 16:12:35.285297+00', 'booking.held', 'hi3pbb4vyiiem7xsghon4x5oez', 'j67gemdlksfdxqo4lhwsnvy56g', NULL, 'sql', NULL, '{"seats": ["G1", "G2"], "total": 7497}', NULL),
	(231, '2026-12-31 16:12:35.286272+00', 'seat.held', 'hi3pbb4vyiiem7xsghon4x5oez', 'j67gemdlksfdxqo4lhwsnvy56g', 'G1', 'sql', NULL, '{}', NULL),
	(232, '2026-12-31 16:12:35.286382+00', 'seat.held', 'hi3pbb4vyiiem7xsghon4x5oez', 'j67gemdlksfdxqo4lhwsnvy56g', 'G2', 'sql', NULL, '{}', NULL),
	(233, '2026-12-31 16:12:35.287042+00', 'payment.creating', 'hi3pbb4vyiiem7xsghon4x5oez', NULL, NULL, 'sql', NULL, '{"id": "t42ibsvsg2pu7qmux53ozv2t5w", "amount": 7497, "provider": "sandbox"}', NULL),
	(234, '2026-12-31 16:12:35.28945+00', 'payment.open', 'hi3pbb4vyiiem7xsghon4x5oez', NULL, NULL, 'sql', NULL, '{"id": "t42ibsvsg2pu7qmux53ozv2t5w", "amount": 7497, "provider": "sandbox"}', NULL),
	(235, '2026-12-31 16:12:35.296915+00', 'payment.paid', 'hi3pbb4vyiiem7xsghon4x5oez', NULL, NULL, 'sql', NULL, '{"id": "t42ibsvsg2pu7qmux53ozv2t5w", "amount": 7497, "paid_at": "2026-12-31T16:12:35.284421+00:00", "provider": "sandbox", "assigned_to": "tickets"}', NULL),
	(236, '2026-12-31 16:12:35.305858+00', 'ticket.valid', 'hi3pbb4vyiiem7xsghon4x5oez', 'j67gemdlksfdxqo4lhwsnvy56g', 'G1', 'sql', NULL, '{"id": "vn7iqraushdycc4uckiqqvhjc3"}', NULL),
	(237, '2026-12-31 16:12:35.306453+00', 'ticket.valid', 'hi3pbb4vyiiem7xsghon4x5oez', 'j67gemdlksfdxqo4lhwsnvy56g', 'G2', 'sql', NULL, '{"id": "iyzpg4qciaihgrqs2q24whfgba"}', NULL),
	(238, '2026-12-31 16:12:35.307115+00', 'seat.sold', 'hi3pbb4vyiiem7xsghon4x5oez', 'j67gemdlksfdxqo4lhwsnvy56g', 'G1', 'sql', NULL, '{}', NULL),
	(239, '2026-12-31 16:12:35.307212+00', 'seat.sold', 'hi3pbb4vyiiem7xsghon4x5oez', 'j67gemdlksfdxqo4lhwsnvy56g', 'G2', 'sql', NULL, '{}', NULL),
	(240, '2026-12-31 16:12:35.307355+00', 'booking.confirmed', 'hi3pbb4vyiiem7xsghon4x5oez', 'j67gemdlksfdxqo4lhwsnvy56g', NULL, 'sql', NULL, '{"seats": ["G1", "G2"], "total": 7497}', NULL),
	(241, '2026-12-31 16:12:35.317617+00', 'booking.held', 'ic7ea2mu2wuklkxu564qskcb62', 'j67gemdlksfdxqo4lhwsnvy56g', NULL, 'sql', NULL, '{"seats": ["B1", "B2"], "total": 8285}', NULL),
	(242, '2026-12-31 16:12:35.318203+00', 'seat.held', 'ic7ea2mu2wuklkxu564qskcb62', 'j67gemdlksfdxqo4lhwsnvy56g', 'B1', 'sql', NULL, '{}', NULL),
	(244, '2026-12-31 16:12:35.318969+00', 'payment.creating', 'ic7ea2mu2wuklkxu564qskcb62', NULL, NULL, 'sql', NULL, '{"id": "glcd3qkvrgnu7j5y5kxbfmgl3u", "amount": 8285, "provider": "sandbox"}', NULL),
	(245, '2026-12-31 16:12:35.324044+00', 'payment.open', 'ic7ea2mu2wuklkxu564qskcb62', NULL, NULL, 'sql', NULL, '{"id": "glcd3qkvrgnu7j5y5kxbfmgl3u", "amount": 8285, "provider": "sandbox"}', NULL),
	(246, '2026-12-31 16:12:35.334349+00', 'payment.paid', 'ic7ea2mu2wuklkxu564qskcb62', NULL, NULL, 'sql', NULL, '{"id": "glcd3qkvrgnu7j5y5kxbfmgl3u", "amount": 8285, "paid_at": "2026-12-31T16:12:35.316903+00:00", "provider": "sandbox", "assigned_to": "tickets"}', NULL),
	(247, '2026-12-31 16:12:35.336257+00', 'ticket.valid', 'ic7ea2mu2wuklkxu564qskcb62', 'j67gemdlksfdxqo4lhwsnvy56g', 'B1', 'sql', NULL, '{"id": "sprmy4npnxnpho3dvfjfh25xlt"}', NULL),
	(248, '2026-12-31 16:12:35.336462+00', 'ticket.valid', 'ic7ea2mu2wuklkxu564qskcb62', 'j67gemdlksfdxqo4lhwsnvy56g', 'B2', 'sql', NULL, '{"id": "ltocnol64twlbyg3jqwyvngnib"}', NULL),
	(249, '2026-12-31 16:12:35.336655+00', 'seat.sold', 'ic7ea2mu2wuklkxu564qskcb62', 'j67gemdlksfdxqo4lhwsnvy56g', 'B1', 'sql', NULL, '{}', NULL),
	(250, '2026-12-31 16:12:35.33669+00', 'seat.sold', 'ic7ea2mu2wuklkxu564qskcb62', 'j67gemdlksfdxqo4lhwsnvy56g', 'B2', 'sql', NULL, '{}', NULL),
	(251, '2026-12-31 16:12:35.336782+00', 'booking.confirmed', 'ic7ea2mu2wuklkxu564qskcb62', 'j67gemdlksfdxqo4lhwsnvy56g', NULL, 'sql', NULL, '{"seats": ["B1", "B2"], "total": 8285}', NULL),
	(252, '2026-12-31 16:12:35.354802+00', 'seat.available', 'ic7ea2mu2wuklkxu564qskcb62', 'j67gemdlksfdxqo4lhwsnvy56g', 'B1', 'sql', NULL, '{}', NULL),
	(253, '2026-12-31 16:12:35.359876+00', 'refund.pending', 'ic7ea2mu2wuklkxu564qskcb62', NULL, NULL, 'sql', NULL, '{"id": "iek2axjbs2m4zjrocieg5ts2ll", "fee": 0, "seats": ["B1"], "amount": 4705, "reason": "staff", "by_hand": false}', NULL),
	(254, '2026-12-31 16:12:35.363162+00', 'ticket.void', 'ic7ea2mu2wuklkxu564qskcb62', 'j67gemdlksfdxqo4lhwsnvy56g', 'B1', 'sql', NULL, '{"id": "sprmy4npnxnpho3dvfjfh25xlt"}', NULL),
	(255, '2026-12-31 16:12:35.385253+00', 'booking.held', 'i7kavc5t7yyyhglpslqmsag4uz', 'j67gemdlksfdxqo4lhwsnvy56g', NULL, 'sql', NULL, '{"seats": ["C1"], "total": 4705}', NULL),
	(256, '2026-12-31 16:12:35.38584+00', 'seat.held', 'i7kavc5t7yyyhglpslqmsag4uz', 'j67gemdlksfdxqo4lhwsnvy56g', 'C1', 'sql', NULL, '{}', NULL),
	(257, '2026-12-31 16:12:35.386699+00', 'payment.creating', 'i7kavc5t7yyyhglpslqmsag4uz', NULL, NULL, 'sql', NULL, '{"id": "nt6us7xmlb74znpcjvoahofkgm", "amount": 4705, "provider": "sandbox"}', NULL),
	(258, '2026-12-31 16:12:35.389099+00', 'payment.open', 'i7kavc5t7yyyhglpslqmsag4uz', NULL, NULL, 'sql', NULL, '{"id": "nt6us7xmlb74znpcjvoahofkgm", "amount": 4705, "provider": "sandbox"}', NULL),
	(259, '2026-12-31 16:12:35.394245+00', 'payment.paid', 'i7kavc5t7yyyhglpslqmsag4uz', NULL, NULL, 'sql', NULL, '{"id": "nt6us7xmlb74znpcjvoahofkgm", "amount": 4705, "paid_at": "2026-12-31T16:12:35.384824+00:00", "provider": "sandbox", "assigned_to": "tickets"}', NULL),
	(260, '2026-12-31 16:12:35.396074+00', 'ticket.valid', 'i7kavc5t7yyyhglpslqmsag4uz', 'j67gemdlksfdxqo4lhwsnvy56g', 'C1', 'sql', NULL, '{"id": "gezsmefdccqaltq4ytv4idbesv"}', NULL),
	(261, '2026-12-31 16:12:35.39688+00', 'seat.sold', 'i7kavc5t7yyyhglpslqmsag4uz', 'j67gemdlksfdxqo4lhwsnvy56g', 'C1', 'sql', NULL, '{}', NULL),
	(262, '2026-12-31 16:12:35.396941+00', 'booking.confirmed', 'i7kavc5t7yyyhglpslqmsag4uz', 'j67gemdlksfdxqo4lhwsnvy56g', NULL, 'sql', NULL, '{"seats": ["C1"], "total": 4705}', NULL),
	(263, '2026-12-31 16:12:35.413861+00', 'seat.available', 'i7kavc5t7yyyhglpslqmsag4uz', 'j67gemdlksfdxqo4lhwsnvy56g', 'C1', 'sql', NULL, '{}', NULL),
	(264, '2026-12-31 16:12:35.416998+00', 'refund.pending', 'i7kavc5t7yyyhglpslqmsag4uz', NULL, NULL, 'sql', NULL, '{"id": "zkke4j3jfki5kcyz5tyql4jwpc", "fee": 0, "seats": ["C1"], "amount": 4705, "reason": "staff", "by_hand": false}', NULL),
	(265, '2026-12-31 16:12:35.419755+00', 'ticket.void', 'i7kavc5t7yyyhglpslqmsag4uz', 'j67gemdlksfdxqo4lhwsnvy56g', 'C1', 'sql', NULL, '{"id": "gezsmefdccqaltq4ytv4idbesv"}', NULL),
	(266, '2026-12-31 16:12:35.420705+00', 'booking.cancelled', 'i7kavc5t7yyyhglpslqmsag4uz', 'j67gemdlksfdxqo4lhwsnvy56g', NULL, 'sql', NULL, '{"seats": ["C1"], "total": 4705, "ended_reason": "refunded"}', NULL),
	(267, '2026-12-31 16:12:35.441039+00', 'refund.succeeded', 'i7kavc5t7yyyhglpslqmsag4uz', NULL, NULL, 'sql', NULL, '{"id": "zkke4j3jfki5kcyz5tyql4jwpc", "fee": 0, "seats": ["C1"], "amount": 4705, "reason": "staff", "by_hand": false}', NULL),
	(268, '2026-12-31 16:12:35.469659+00', 'booking.held', 'jnlfp3mlgiv75uwgxwrxbwpnff', 'j67gemdlksfdxqo4lhwsnvy56g', NULL, 'sql', NULL, '{"seats": ["D1"], "total": 4705}', NULL),
	(269, '2026-12-31 16:12:35.471393+00', 'seat.held', 'jnlfp3mlgiv75uwgxwrxbwpnff', 'j67gemdlksfdxqo4lhwsnvy56g', 'D1', 'sql', NULL, '{}', NULL),
	(270, '2026-12-31 16:12:35.472218+00', 'payment.creating', 'jnlfp3mlgiv75uwgxwrxbwpnff', NULL, NULL, 'sql', NULL, '{"id": "izawtitsdw7yeryeuo5lcx5tvq", "amount": 4705, "provider": "sandbox"}', NULL),
	(271, '2026-12-31 16:12:35.476184+00', 'payment.open', 'jnlfp3mlgiv75uwgxwrxbwpnff', NULL, NULL, 'sql', NULL, '{"id": "izawtitsdw7yeryeuo5lcx5tvq", "amount": 4705, "provider": "sandbox"}', NULL),
	(272, '2026-12-31 16:12:35.480069+00', 'seat.available', 'jnlfp3mlgiv75uwgxwrxbwpnff', 'j67gemdlksfdxqo4lhwsnvy56g', 'D1', 'sql', NULL, '{}', NULL),
	(273, '2026-12-31 16:12:35.480777+00', 'booking.cancelled', 'jnlfp3mlgiv75uwgxwrxbwpnff', 'j67gemdlksfdxqo4lhwsnvy56g', NULL, 'sql', NULL, '{"seats": ["D1"], "total": 4705, "ended_reason": "customer"}', NULL),
	(274, '2026-12-31 16:12:35.482326+00', 'payment.closed', 'jnlfp3mlgiv75uwgxwrxbwpnff', NULL, NULL, 'sql', NULL, '{"id": "izawtitsdw7yeryeuo5lcx5tvq", "amount": 4705, "provider": "sandbox"}', NULL),
	(275, '2026-12-31 16:12:35.488589+00', 'booking.held', 'mw3n64w4zxqx6yzc5kewtavocg', 'j67gemdlksfdxqo4lhwsnvy56g', NULL, 'sql', NULL, '{"seats": ["E1"], "total": 4705}', NULL),
	(276, '2026-12-31 16:12:35.48896+00', 'seat.held', 'mw3n64w4zxqx6yzc5kewtavocg', 'j67gemdlksfdxqo4lhwsnvy56g', 'E1', 'sql', NULL, '{}', NULL),
	(277, '2026-12-31 16:12:35.489798+00', 'payment.creating', 'mw3n64w4zxqx6yzc5kewtavocg', NULL, NULL, 'sql', NULL, '{"id": "wwsjofychofon3ooyxkapog3hq", "amount": 4705, "provider": "sandbox"}', NULL),
	(278, '2026-12-31 16:12:35.491163+00', 'payment.open', 'mw3n64w4zxqx6yzc5kewtavocg', NULL, NULL, 'sql', NULL, '{"id": "wwsjofychofon3ooyxkapog3hq", "amount": 4705, "provider": "sandbox"}', NULL),
	(279, '2026-12-31 16:12:35.495066+00', 'seat.available', 'mw3n64w4zxqx6yzc5kewtavocg', 'j67gemdlksfdxqo4lhwsnvy56g', 'E1', 'sql', NULL, '{}', NULL),
	(280, '2026-12-31 16:12:35.495472+00', 'booking.expired', 'mw3n64w4zxqx6yzc5kewtavocg', 'j67gemdlksfdxqo4lhwsnvy56g', NULL, 'sql', NULL, '{"seats": ["E1"], "total": 4705, "ended_reason": "timeout"}', NULL),
	(281, '2026-12-31 16:12:35.49631+00', 'payment.closed', 'mw3n64w4zxqx6yzc5kewtavocg', NULL, NULL, 'sql', NULL, '{"id": "wwsjofychofon3ooyxkapog3hq", "amount": 4705, "provider": "sandbox"}', NULL),
	(282, '2026-12-31 16:12:35.505315+00', 'booking.held', 'a6g2gbfonqzpmmowj757gdxihq', 'j67gemdlksfdxqo4lhwsnvy56g', NULL, 'sql', NULL, '{"seats": ["F1"], "total": 4705}', NULL),
	(283, '2026-12-31 16:12:35.505705+00', 'seat.held', 'a6g2gbfonqzpmmowj757gdxihq', 'j67gemdlksfdxqo4lhwsnvy56g', 'F1', 'sql', NULL, '{}', NULL),
	(284, '2026-12-31 16:12:35.506222+00', 'payment.creating', 'a6g2gbfonqzpmmowj757gdxihq', NULL, NULL, 'sql', NULL, '{"id": "4vrnaoeiidsp47ejwjk23zuzo5", "amount": 4705, "provider": "sandbox"}', NULL),
	(285, '2026-12-31 16:12:35.506985+00', 'payment.open', 'a6g2gbfonqzpmmowj757gdxihq', NULL, NULL, 'sql', NULL, '{"id": "4vrnaoeiidsp47ejwjk23zuzo5", "amount": 4705, "provider": "sandbox"}', NULL),
	(286, '2026-12-31 16:12:35.511433+00', 'seat.available', 'a6g2gbfonqzpmmowj757gdxihq', 'j67gemdlksfdxqo4lhwsnvy56g', 'F1', 'sql', NULL, '{}', NULL),
	(287, '2026-12-31 16:12:35.511889+00', 'booking.expired', 'a6g2gbfonqzpmmowj757gdxihq', 'j67gemdlksfdxqo4lhwsnvy56g', NULL, 'sql', NULL, '{"seats": ["F1"], "total": 4705, "ended_reason": "timeout"}', NULL),
	(288, '2026-12-31 16:12:35.513002+00', 'payment.paid', 'a6g2gbfonqzpmmowj757gdxihq', NULL, NULL, 'sql', NULL, '{"id": "4vrnaoeiidsp47ejwjk23zuzo5", "amount": 4705, "paid_at": "2026-12-31T16:12:35.509059+00:00", "provider": "sandbox", "assigned_to": "return"}', NULL),
	(289, '2026-12-31 16:12:35.514976+00', 'refund.pending', 'a6g2gbfonqzpmmowj757gdxihq', NULL, NULL, 'sql', NULL, '{"id": "ohxd23ywaymr7jinwizjsbca7d", "fee": 0, "seats": [], "amount": 4705, "reason": "late_payment", "by_hand": false}', NULL),
	(290, '2026-12-31 16:12:35.51899+00', 'refund.failed', 'a6g2gbfonqzpmmowj757gdxihq', NULL, NULL, 'sql', NULL, '{"id": "ohxd23ywaymr7jinwizjsbca7d", "fee": 0, "seats": [], "amount": 4705, "reason": "late_payment", "by_hand": false}', NULL);
INSERT INTO public.exchanges VALUES
	('355ts9whq34ttv5wq7q77hw25m', '{1}', '{B1}', '{1,2}', 4705, 'bu6luuoclnacj4kkrcd7o6wt7x'),
	('bw328drwjyh8ptmn3x045skshc', '{1,2}', '{B2,B3}', '{1,3,2,4}', 8285, NULL);
INSERT INTO public.feed_entries VALUES
	(1, 1, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(2, 2, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(3, 3, NULL, '2026-12-31 16:12:35.656742+00'),
	(4, 4, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(5, 5, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(6, 6, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(7, 7, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(8, 8, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(9, 9, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(10, 10, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(11, 11, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(12, 12, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(13, 13, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(14, 14, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(15, 15, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(16, 16, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(17, 17, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(18, 18, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(19, 19, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(20, 20, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(21, 21, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(22, 22, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(23, 23, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(24, 24, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(25, 25, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(26, 26, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(27, 27, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(28, 28, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(29, 29, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(30, 30, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(31, 31, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(32, 32, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(33, 33, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(34, 34, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(35, 35, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(36, 36, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(37, 37, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(38, 38, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(39, 39, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(40, 40, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(41, 41, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(42, 42, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(43, 43, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(44, 44, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(45, 45, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(46, 46, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(47, 47, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(48, 48, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(49, 49, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(50, 50, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(51, 51, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(52, 52, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(53, 53, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(54, 54, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(55, 55, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(56, 56, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(57, 57, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(58, 58, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(59, 59, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(60, 60, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(61, 61, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(62, 62, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(63, 63, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(64, 64, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(65, 65, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(66, 66, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(67, 67, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(68, 68, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(69, 69, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(70, 70, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(71, 71, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(72, 72, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(73, 73, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(74, 74, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(75, 75, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(76, 76, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(77, 77, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(78, 78, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(79, 79, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(80, 80, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(81, 81, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(82, 82, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(83, 83, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(84, 84, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(85, 85, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(86, 86, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(87, 87, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(88, 88, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(89, 89, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(90, 90, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(91, 91, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(92, 92, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(93, 93, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(94, 94, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(95, 95, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(96, 96, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(97, 97, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(98, 98, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(99, 99, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(100, 100, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00');
INSERT INTO public.feed_entries VALUES
	(101, 101, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(102, 102, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(103, 103, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(104, 104, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(105, 105, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(106, 106, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(107, 107, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(108, 108, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(109, 109, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(110, 110, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(111, 111, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(112, 112, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(113, 113, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(114, 114, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(115, 115, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(116, 116, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(117, 117, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(118, 118, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(119, 119, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(120, 120, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(121, 121, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(122, 122, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(123, 123, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(124, 124, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(125, 125, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(126, 126, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(127, 127, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(128, 128, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(129, 129, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(130, 130, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(131, 131, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(132, 132, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(133, 133, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(134, 134, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(135, 135, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(136, 136, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(137, 137, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(138, 138, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(139, 139, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(140, 140, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(141, 141, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(142, 142, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(143, 143, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(144, 144, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(145, 145, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(146, 146, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(147, 147, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(148, 148, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(149, 149, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(150, 150, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(151, 151, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(152, 152, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(153, 153, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(154, 154, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(155, 155, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(156, 156, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(157, 157, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(158, 158, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(159, 159, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(160, 160, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(161, 161, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(162, 162, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(163, 163, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(164, 164, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(165, 165, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(166, 166, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(167, 167, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(168, 168, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(169, 169, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(170, 170, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(171, 171, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(172, 172, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(173, 173, NULL, '2026-12-31 16:12:35.656742+00'),
	(174, 174, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(175, 175, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(176, 176, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(177, 177, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(178, 178, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(179, 179, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(180, 180, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(181, 181, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(182, 182, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(183, 183, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(184, 184, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(185, 185, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(186, 186, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(187, 187, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(188, 188, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(189, 189, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(190, 190, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(191, 191, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(192, 192, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(193, 193, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(194, 194, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(195, 195, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(196, 196, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(197, 197, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(198, 198, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(199, 199, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(200, 200, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00');
INSERT INTO public.feed_entries VALUES
	(201, 201, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(202, 202, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(203, 203, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(204, 204, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(205, 205, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(206, 206, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(207, 207, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(208, 208, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(209, 209, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(210, 210, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(211, 211, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(212, 212, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(213, 213, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(214, 214, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(215, 215, NULL, '2026-12-31 16:12:35.656742+00'),
	(216, 216, NULL, '2026-12-31 16:12:35.656742+00'),
	(217, 217, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(218, 218, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(219, 219, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(220, 220, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(221, 221, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(222, 222, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(223, 223, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(224, 224, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(225, 225, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(226, 226, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(227, 227, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(228, 228, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(229, 229, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(230, 230, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(231, 231, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(232, 232, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(233, 233, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(234, 234, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(235, 235, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(236, 236, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(237, 237, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(238, 238, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(239, 239, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(240, 240, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(241, 241, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(242, 242, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(243, 243, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(244, 244, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(245, 245, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(246, 246, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(247, 247, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(248, 248, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(249, 249, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(250, 250, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(251, 251, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(252, 252, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(253, 253, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(254, 254, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(255, 255, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(256, 256, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(257, 257, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(258, 258, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(259, 259, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(260, 260, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(261, 261, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(262, 262, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(263, 263, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(264, 264, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(265, 265, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(266, 266, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(267, 267, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(268, 268, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(269, 269, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(270, 270, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(271, 271, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(272, 272, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(273, 273, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(274, 274, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(275, 275, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(276, 276, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(277, 277, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(278, 278, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(279, 279, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(280, 280, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(281, 281, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(282, 282, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(283, 283, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(284, 284, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(285, 285, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(286, 286, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(287, 287, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(288, 288, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(289, 289, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00'),
	(290, 290, 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-31 16:12:35.656742+00');
INSERT INTO public.feed_progress VALUES
	(true, 0, 290, '{}');
INSERT INTO public.gift_card_codes VALUES
	('\x4e47595fc4eb7b8da236e45a3fc25faba2255f600284375f812e4ce1f032faa5', 'ue56bg4g2ursh423v2aap77rsv', 'AWVA', '2026-12-31 16:12:31.673115+00', NULL),
	('\xcbaf587e8657662d60fd4f0608b69da82602c3e0dee461e8da4a28862504e929', 'mn6lnv4qtel3pcqcw2osazxqxe', 'A12N', '2026-12-31 16:12:31.991522+00', NULL);
INSERT INTO public.goose_db_version VALUES
	(1, 0, true, '2026-12-31 16:12:25.405499'),
	(2, 1, true, '2026-12-31 16:12:25.418692'),
	(3, 2, true, '2026-12-31 16:12:25.473296'),
	(4, 3, true, '2026-12-31 16:12:25.483731'),
	(5, 4, true, '2026-12-31 16:12:25.509376'),
	(6, 5, true, '2026-12-31 16:12:25.515289'),
	(7, 6, true, '2026-12-31 16:12:25.519913'),
	(8, 7, true, '2026-12-31 16:12:25.529819'),
	(9, 8, true, '2026-12-31 16:12:25.531509'),
	(10, 9, true, '2026-12-31 16:12:25.535913'),
	(11, 10, true, '2026-12-31 16:12:25.543479'),
	(12, 11, true, '2026-12-31 16:12:25.568983'),
	(13, 12, true, '2026-12-31 16:12:25.577578'),
	(14, 13, true, '2026-12-31 16:12:25.581806'),
	(15, 14, true, '2026-12-31 16:12:25.589412'),
	(16, 15, true, '2026-12-31 16:12:25.593417'),
	(17, 16, true, '2026-12-31 16:12:25.598332'),
	(18, 17, true, '2026-12-31 16:12:25.602117'),
	(19, 18, true, '2026-12-31 16:12:25.605772'),
	(20, 19, true, '2026-12-31 16:12:25.617471'),
	(21, 20, true, '2026-12-31 16:12:25.621779'),
	(22, 21, true, '2026-12-31 16:12:25.628167'),
	(23, 22, true, '2026-12-31 16:12:25.628931'),
	(24, 23, true, '2026-12-31 16:12:25.641307'),
	(25, 24, true, '2026-12-31 16:12:25.643152'),
	(26, 25, true, '2026-12-31 16:12:25.645453'),
	(27, 26, true, '2026-12-31 16:12:25.650239'),
	(28, 27, true, '2026-12-31 16:12:25.652627'),
	(29, 28, true, '2026-12-31 16:12:25.653394'),
	(30, 29, true, '2026-12-31 16:12:25.654447'),
	(31, 30, true, '2026-12-31 16:12:25.655937'),
	(32, 31, true, '2026-12-31 16:12:25.658494'),
	(33, 32, true, '2026-12-31 16:12:25.66008'),
	(34, 33, true, '2026-12-31 16:12:25.66294'),
	(35, 34, true, '2026-12-31 16:12:25.680797'),
	(36, 35, true, '2026-12-31 16:12:25.708456'),
	(37, 36, true, '2026-12-31 16:12:25.719055'),
	(38, 37, true, '2026-12-31 16:12:25.733515'),
	(39, 38, true, '2026-12-31 16:12:25.735528'),
	(40, 39, true, '2026-12-31 16:12:25.740059'),
	(41, 40, true, '2026-12-31 16:12:25.742191'),
	(42, 41, true, '2026-12-31 16:12:25.756699'),
	(43, 42, true, '2026-12-31 16:12:25.764024'),
	(44, 43, true, '2026-12-31 16:12:25.774616'),
	(45, 44, true, '2026-12-31 16:12:25.776979'),
	(46, 45, true, '2026-12-31 16:12:25.785267'),
	(47, 46, true, '2026-12-31 16:12:25.786221');
INSERT INTO public.grants OVERRIDING SYSTEM VALUE VALUES
	('6wd476potssutb4cpvuf7qekr6', 'cashier', 'ijdoj5m6zmp3i6zdgbdqmbki7r', 1);
INSERT INTO public.group_admissions VALUES
	('sv9papvdfnvr9g4d3ajxsqw2km', '04zcj5tk5hyhad7j55gf43007w', '{ifvigxuy5xwfrxdedsnkeaygqs,3wgztye3ot2wdljl7x6ttojjur}', '2026-12-31 16:12:31.387386+00', NULL);
INSERT INTO public.idempotency_keys VALUES
	('\x8aeb3316a4b7dc7a84e73867b1e0b48b28b9d762fa8667ea10c66dbdf7e3ded1', 'djv35tirhlngrue3cvjqoeinkf', '\x181ddb82c57c7c56cedad297301c3e01408f05fd835616ccfe22530cece850d5e5a79a8fd9fb8c3be30881e6a8ffa70b48b5b50da8c1db0b561af22cce119bd49534e7c881067b80a165b1cf02da22cbd8e1aa4a56d030442f635b8bd3c2b434dff5f17b0a534531a4a3426856b1fda637fade7cf37210cbeaf31d741d345cf5f8afa0ac48f080a08a6fc13147eff961e6960a7fc6ed96f6ec74dc74d71471c4ecd055e3c950b505455b7b988bfd81d06b91da25471bc303a8b244dabe6e7bef24c71f8fa73fca4acb4f270bd36d6f8fcdd50aaca548a60e193a300cc0ce9780f3c75894f94a289d6661f0042c227f0ece0da3127f095f1039b929e581576e0706dfbdf52622181e64e566411c962f293754522366234846dc3d5eb20336034393c18af36e1752f3efda32d31d7e1cb15bc424dc5e49115e30088449d5c33d70e3da459ff0d31d91c1d5c9219f7faea198bf256f1acbcfbbe023bcb2e5fb74f35912e2d1d9c835982f701d907943a23b067e52f344b69719ce92d9d86a4248a13a6904a4e37b19026d24a500d24921025177aee2d90094d406fffe7b9141c796cfd8ece5103403c202cf84258b9fb1a7b75d2337697a6a8edb047b8670eb490a9999a45fb1b3f23d5a1af523d1a1bdd09397f407f5d81f171039c433007deec3d633f5cdc6260c', '2026-12-31 16:12:50.885849+00', '2026-12-31 16:12:30.885849+00'),
	('\x3048d3850af79ef1f27b8013ec13aebf7af8ff57c39757da4a1d2864dc7e512c', 'eq2nukxmlyurg6zgz6hoxcjgfs', '\x2473baabfa5877a66655975f379b386537e51ab665b0e7185d56cc4dd028622daf541795e422522f45fbe329dcc4ba6b70874dd7f67938c5ef90b4c98db651ac7d6167c3d307f0eed4356fd399f606a42bcc8568d6c270707c8f942d0a6e8aa0acdb811b80dcc949db7a8df32f654b5b3abb255fa10dc722c3256e09fdbc2fd1606eed59aff22d7cf50def2df34c37ccb1cea34a76edd10d6833907113f33c7c61b71fffe1f2f16fad0a05272244b305a80b70aabd1a2fb2c22c831858bc43ba1a12a01ba999e0a86d1ab8bade9420134d99ba45eb2cefc86e84b833498222f95388aff249caeaeb4996f58817fc993a809ea0e2f043722180350acc2fda9a68ae511370e5771df17fa906b861f80cd4ab8633c2bef685e9de9ea652f37496d8c8d1837873499604c9db1ae4503986829576e5a177bdbfcd88e08e71e68d84f64b3e7593b22957534420ab3a494537b7a21e889dbbfad5877c01fbf6ab74867b11dd7b3df7a1ba5b67154a12aadc2affda5abdfbf0bd08a320118f18e4c7a1fb49bc5285e915c1f1a01ea6bc69ee92c1e228690a7fd00b2549030ab52122b220496fad1623c06151447e5d73a217dcb853fd2e5c691c9cf9f4308ef1c2686120c5b53a9414ce4ac866123971dedd4f7019257988cf2466f57da405d8ff06817b74faeb11d27158cf46c4ad981de41c4718e1eac00ecf74519a6d5e7031177bfa3f8c407a068504', '2026-12-31 16:12:50.893142+00', '2026-12-31 16:12:30.893142+00'),
	('\x0285bb65798a0396957db6c2cc1690674b440dc02788bba98ea862faeadf9886', 'x4f5byzsk54465u3ujl2d2avxx', '\x3e34bd29c6fdd584abde83d1f7f56ac0df400aa85a4246b576517de757e45ec2a7de32c5c3bbc459c82cf0571ae8b2e06190d64312ed76f75e18e93a41f80c1e1f0399763840fad32a3e4436440b20dfdab5be5ae22fdd1027147013ea0a9a6141a6771794b2ed19a38c40b38a69ff197da41825c6c7f151ef0627f9bf2755227040fcb42d2e556a8cb6bc64be8bc1519a1b9ace32b11e6807d1fbe804ce4c1064a2fb305214b7cef70bccab6e7ee1a482957d0f88cd6f2a1279728a11a42ff5216dd90fae4b108ca324f5f413cc4425960a3e0e6f0728be08edda5fe1782fe01956d34a13eb576d837fa977912ac06e12adbd2b893223745b726a56f095e7c22d69017c5527be43d686bdd562f3ea9f2812857aa879bf1b2ddfbf09210b1e79c33201b7e7c4c4c2979abc7749f036cae58449d05faa1705f5cc15cd319ffd158416c2f02a5fe1ea1ac9af3ba63d43714f3d0287ede34ad986fec37774c6838bf79e0021561520cc5d28b58f3ef5c49df27c2db40320e04cdebc8102331e2ad48e8cb58b546c3ecdd98e0a262f74e5c0fb5838ccefe82160d484f60e50e01d357f968ac39476c2d2e6aa7d2fab0d50b650b32913b1b6902ebd13e6161e800af923af4a2e42005f36a55878244a76c5f4e3b4d6c3d686a28b72953f7074290a2775e9d4a91dc9dd1f1417e14a5a19f19ee44a7d8f5d6c81f18a47ce1cf34ed955a9f52f73313e8866055c51b9bee14a449496851681e5', '2026-12-31 16:12:50.898176+00', '2026-12-31 16:12:30.898176+00'),
	('\x5d499e71904234de932355c3e60c0d3e917aaaf4116aaf2f182ede0fb454cdf5', 'rmiivqbsfqzyujplxbgww5jkbz', '\xb78a52e8660f865c28cd752d14011ac24b4654b0140da45fa08838e476c22de151ff0da4b37a33e37968fda7385d01358e604c279f33b8e039597fba02249502fc486531dc0e9ee35c95f147b883d15dbc84694d4b64c191c17ecaa32efa43c16a3c92935bf9a7290ccdb6332e5c93a09dd2e072ec9fa314b660a9635b960409806c910ad0d859cd3378372e39421e1d3d117484a7a42f12b2eef0629c0a6ea6f84865b2fbbf0bb60b329ceb6f5c9b09a995133ba6335f462f10e17a888098056d886b436d9e88ef59860776f586d859d20bca8013dbc64b96d58d0027c154649c9b390d2808d808f2c67fbb0395ebd5dd50367ce51f8be9d1f3cf84de9c34f655082c8e0aaa29f2ca89de66466b860b8b4d5ba1e440a6cda400104425a7e000973d5c3ea210e8fc846182d16efe81d04676eeee9fd9945b895696b4f0231bce5b57f62a1845189e311ef7d1ccec1ecfafaf637d0e0c785c59ae1bf5050f00f772fab073f35fb6af6a5a1475a275356a4def6a16eb7aaddf6ef1e387cead', '2026-12-31 16:12:50.996106+00', '2026-12-31 16:12:30.996106+00'),
	('\xb5c25bbd6b51f6d80b66cdb6d6c7a08fcb6ac7f2009afb2401cebee5c69d68af', 'jzqfujerhv3v2227wwo3g2lj2y', '\x58ac7d02292039d89e97e2a1eddeeb8e53118618f335f9a9a91da8b6b51a4eda68762b7747d8f42742ef36c19dddc4ba479cbf3dfcc983548d4ddfc17148dde6dcea66203fd5d52bbaa01f18216f8d9dad5d55fecf71008f9083e1d85427aff8d20f69ecb62636c0bcf3e3daed1a937abe83f2c1179a37a502a7f3782a22934d0795967d4b89ac96c95547b7704ea5dc8e289bd033af050286436d37e76b0d127793f5949462890b0425b437f04ad0ef7edd944d48447cfe00aef84b49b9527d16307578681ab03f184110816bce11a0daa1b909c1fe68168ddf38a88fcd', '2026-12-31 16:12:51.009131+00', '2026-12-31 16:12:31.009131+00'),
	('\xf6b56cd30608c4c306e9265ff9a7f1cf633f5bd36c7939ef0c7a28d552f7f8f4', 'vlynvprnahpu6jgqrzceyi5t2d', '\x24c881c33596a87eed2b57338417796bb730c218e2542fe5ed7668e21546c69e23899dea6b546ef7e6478da6271cb96f1af9141f03219e2b9427304d7039a928ddd2179efe93000f5107d9c0e2a80f29563cdc3d10ef7e58c725faf89a1a64ac9efa0c202e31ea541e0aec6659af9ffa54a2be309f64f8e74443a28361e1ccde1031b3862186439459554811799b927412229085a7751a40a35290f419c7d90722a9275c895d721e6706179c3685eff23d9cdf836b86c3c1d0a4709c620554dfd081d3083c55c24bfece4d6a1e2999adf8b1ebcf581217fcab04da6f27faa762e06bb5560e1d2b976d9d8c4e0c8996898da87d5ca8024549ea84bdb2e95c1e00ae5273545dc185edb77ee42e21e513e1fb2b29129f47ad42e0c204e9856d66d904bb72f5948e31148f99485badd6f2b4fb1e4553c30d2b72096610260f80154b03dc2532e704e9b43da23b9677a164e9e8996a3a3742b4e4b0183e2d3560249df5b4e159c7a3c93b1296e237c09cdbd797ce0ffb9ffdbe348a0b56f7f990816bcc3f63b76bc39f69349561b69ed99dea8e0b632ba8a73ced69baff7399cb0326692031509d5d8c315ac1971376b19ae81d0308bb2ac518f182bfe2dc7aa4c81c7c76e15182d778a43f35f6161d49d6f87d9d5280a1b05d437459be2865e1545d037856cdcac974b412286d38a74de6aca6afc0f622e5', '2026-12-31 16:12:51.985987+00', '2026-12-31 16:12:31.985987+00'),
	('\x648f27f42fb978f9e5e8397492712b18bd0cd6a829457bc9d020598ed324de9c', 'cdpqlirtdcp6z2nux7crn7poyx', '\xb38108aa35f4b56af0629e477a9b6ac388195e90f73739feddd2ca56bbd34ac7f2cae521d5e8e4723cd5ff94853e22eb9fa32cbed227ad9564adc5c511f36f23ae5ba1c2e807c054c0afdf8d818dab467f0353ae18190d5124c06f6f7a3790ac9d31107bc443da3b289125ad0aa0b89b6d21e273d839dd78da6adc0f1d90cd9a246dbdd86cedb1048783de5f1754dd575e8840b7acbcec2bf57daab91049f24e37691801b785888365b2835b0cfe3a5cf091875b25efed3acb34f4327819a33986bae30155f0842bc8cf9fb67fa1e2933527d19b2748d9ecd3a48470e19f0683bd9822c1846f61b60600f516b822519532c889f59009acd9295007627e89aefe21d55af3786ea36cc40fe4658f9bc5279e37edab5cead3f23c43e61801a7474658185a563c1b5a6ff28839b53884d38b48709101986d3f6f26237ec2157e70487105848e793aa0791b20a01b74c2d2cf73512a56c1877a80a6fcc77afe5614f2791dcbf6080c66e3e958006fdbc0fda49d6a375f080643932fc92ad6cb2c698880202a03da9ea0fe041b0c9f6629c4d15ebeb22c1df45da3ece305a534a338d8d76f3b9a6c473e3685a40d5d1cbb', '2026-12-31 16:12:52.079251+00', '2026-12-31 16:12:32.079251+00'),
	('\xbee77c385fb79aa8ea54c1827508fca8a0eea035c356c9fbc5a0244e797c3ba1', 'bo4w2hsoiavq6pz47ucglhgqyq', '\x8ec63502b1ccd1896cb6aeeafb41bf0ef0abb1761d42f6bba9591dd28a22c8d59863ec14ad27a5a3a063bd3a6c5cdde778803a0fbf7a543b9738039cc085e4b5e2487dcddcd5fa957c65af11086ba6d59d254220e8cad075f0123061dfe34153663cd9316af6d00fd2cfa6fe7320c6a395aba63d30aeffe86b97f036833fbb59f90e4dc11b57c427ff00ffae84426f8091459002b928850bbf7d1bd6b4d251362ad5b107dfcfa25d2276fecb2923ecb5be1f944c2cf7bb291eabaafcd1ff6a40ea6c47a884a3bb34307ee95395a67127f4fd2e91cc0af4ba0c34ddab4f71f14e0cecb77c8fbf87641a18d79ddf12653a45f619ab5af0d9fffeb1897ad3dca9b6bc7e19f713978e541236580758f54cf263f61a67645675a8b4785301ec053ddaa2dcc2db0e0b0badb0490bc415c2a35e66cea524c0a80f073e17d9359cd5a3dcabb3149322e5a6fc981b076542d36a2d05b11e91895051513385930a3114a1d88b976885121b74c2ea7f54a834bea06028cb1b7603b03a0027ea2f8239a430b0a3bea610823ff1fd0615d37fa52a54dbb57a97c8920d51b7f213931e9c355ef64fe76dc7cc0c66003779f68f196983b0ffbd00e7641d31ea26a91870ca680c179ef91d39ec5d5c5ab74eda4dd350bb7facb6ac92727357680707320f8d72f10a559ce937d04be04937b80ebb2fc54211300446ba6f43f0ca6d6624294f8f2d35dd561bb4019d1409b3951e152e50299743e300c23af8afcd3974e4599b7f3ef9e4214e24650b815fe8c9c02c6a2b8f280ffba7237bd6848071ab02315a7f1cf74cbcbe802d3a3c59c6d9825b1acaae5a6f0865a8af51cb3c0954d73e1f403785cebbc5ea557a322220ae83c9905242ef7e03345af15d2c1cfa58e883b4b082a73e627b36510dd6d8161a4e824b8d333b047dcd4a677efc7d57d64d1514d5fee69d18a5747fe77010e08675279ac9359c3e12ef078d841140d15469be6f5f394be6ceb2737dcc4ec2f84dfb4e80efe7c807be5428216aa698df8e381ef71a4d40b8f2e94e9d23271697c6bb80dac69e878a1fd394e4a0a01f3216b40e947482b2e948f71f714db561ea52a85283420ba274e81b98b814c92d4ac96a263ee40b7703720ab00c0ebcc45c4357ff40057dbd7e5ec781bd3e02b3d9f6665dc747573d9a58ad529dd0d3df959117e1694117024a942b18a6ef27eb12b077c42701710e6adb3faa03196ba4f4c055b3c204f444aac91d897f7902653ac751752d1cd8a9ced42293af91f2d4c443fe26c287389633e96f9fb346b4abaafba80b40062c639c07c084ecc3d8eb0b4e02b0f9218e0f2a9953d7bd8ce983db62bc446001a46c5207b1ac0af8be9cc686da6c387d51a5ed949366dab3ddd4203a4ae52a29f479c025b1750858ca6282d0572e2c035afa8fb06f9137639fdf24d90b79493f59daf47af7b85f089046776e90990b8928d52a3abf8757d3b9ff95bf78765829b7b3ba554628b7571fee07b2333a24bcc7ebb970cd6fd3c2a043bb9e9d1cbef5b06497c27919a720ff8aa5bb686a62e2e97718ea39eaefeb9112c8f42ebc8e75a5f36ade90eb5c3250a5c889f348773983e6594b86998f1ac79109c1436dc547185eed1393a0d54e1ed346050d1f1d3a1a37270cd38c154e2fb767a14e83f2fb302797f126a21eb426c79c10cf3a505e657c17083898172d1e2c03f1a393239165aee380d7e8d05debefdeb15763d2514a1431664540d57b615662d075d1aac1bddfeb456dc5a83b8f6b6a2acdb4a8ae101bfd911fc78f0a68bfae042ff1930758f4e917ece5d76159fb991666b90f4ba7603af9abacfd8861010b706d5a4d4fa53d3db45b30d94aa1ca3e0f006ff6e2f413ab54fa9aeb3109965b0af7c5438c7fb1848f2cfe8abc0eb5acc2c9568bbbc54c9d3a0dc09cd9ea75d859b8a6504d8c128848f540c6a888795f5aa74c08c72bdc5ab81d7a1be33ef5abb299cc9ff2b54c864cc599ed63895fbb490b4af7bb2f43d77b02ae39300941a0bdec32588345394d93ecb86b57f846c45d23444f1e6f741287492b5e3d070af84d359f2deb2ff072a6d4fcfa3c08c817960084c0dee7be20733c3975989f48ded82fa678f2f06df6cf79d2ee930abf301ec6c8bd66cc466271f2c9fc5c555cae7e7563b8a8c81b10982e3107ce36f25c64c40ab46f028e8223bd64dbf71fe8700c63df9eadce5f2e879cc6ed72f0314b62d4a304cfb51fce8a78033d12f68859e62cc6c8cf4503485093f6f4a15d875d3a0acb3f0e918926248da0e92d2f68c7c6f4b0cce59002b69de20416d52b5ced555b12cbfdda8ce9e23ef0cb600d8268b9c2dfae89d3dc1df97af21480be6e546312b77eb5d721827e618b10865e759e94bfe05592ebd7df6f585111ffd29dee84993ec4dcbc533144b1b0dc5aaa9d5710ee7cf029b42f8ec2f90b700f191a9db0f0bff2024c2335e96bc7d4d166b86c5468b03b609cf35e0b6ccf73f67caf3bde664c1b77766927368b4cc30e3797547263570c119c468a1ab0e5f7ba4ea3c88b1c7ecf1d1c2a49b76424a361bc2f9a1cb8e3660dc1a1186bf6995ef101d213727a79b44310f82022370e433b722efd0cb4f66da29818fade7dd3999ebeb469a213b77d3eecdb79211b2ee2272e7fb2ae22f29f0b35f60ba1cd344f7acb91c1c5ab3f62c26f003a702866151b29b1daca4fc8e4a3b5c2e108dfd4f1966e1eb38e199d82ee7f8fae46b7625d7434d671af52573fb1503feffd6e25a84bdf77cdd2029aff41ea95a671ff4335c1e92b89c6e46c463a52685aac41a87efacad9359f3bbc2e47064345222b5a58b9df862b728f08e531cd35a607884d742690e39c46b8bdde5b9beaa5d75cc8589742de2c6bb0ec9f382864a109114f964be4d8a689e64364e75d5aad5ac25419c7f7e294e02fbf4d34e40e01e490ca20434ad3a46ce513a9a3c07693d8b723e4b1fa0ee4bdb26833150ffca61b75d109d3a1e544463db9bdf78a7b9938b5519459448306e4d383c83bf86c75a727c2400831c2f0353c5ca2c550897b3216ee55ed495b9ca3086faef3159e9a5cecbaa64e7805195c44470994dcc26bbfdb62723ea7d0527b9cb7cfa6119c111c5084b079bc56ca497ac6f8a71fbdc9f82a23e7b77a6b1424c19a902fac65324b11d1c8312a32be7a9190bb2a63ec592d35943c2aa5f1c3e51613efd49f595d225885442830cb31ec', '2026-12-31 16:12:52.420513+00', '2026-12-31 16:12:32.420513+00'),
	('\xf97fe9be6aee6d4a31be2b0b143ece147fe400d15e4cc148b97d2ef6ca5a29e6', 'ei43sr4shmjltpxtjt6gjelpyt', '\x0c65b2f92a39c7385fba49dcae0dcd529c75a6ef2e15da98d7749c5c4d7904b6fddd491a90204bc2a4d643b6a935f062acf6b9b4d19fbf332a6bb920449a6d9a9d0c200c49c876e814e861ebc96ceb10a584d291a36d7718b5f6ab51f9dd3ca99ae68fd4ad2fd4acd2e8def820f986c9edcd221cc693140ad6d0033eba32f4e12c14b03e1fb979cae43d4e2630c72660b67803a7f4037e558ce1530106d9d127340879364cb9cc145adfe09e28a533a346c0149d47dbbd903663fb451fbee719a131fde01d9dc1ed16fcf5c043becfa0b169174499750291b49e9feb35399b4a9d1c358c7a059f710c012fc90ed6c3363a67acaf08191b54e4c91141c9a0112ee63cd91e148ff5329a46a5fd389ed57092d62fc3f63c8fc1b63b255f893a160547ff50278df2b880bc9f2f767c5e0764f1b41e750c2408a2e4fb1b6011aa88eabf44997b5eb21462665e9dd34afa48e3d282c146ba8935c0cbbe1415a3f0714d09758998af3f2696a0e78a5cea79d5b5cd641d611f9096c1162a7087f89544bb9a65801a56fb06938eff2778d76dd69c6b1feb7be111ee1611df22747ae1849e605b6f03b214fc5a91644ce7959e99739243210ca9f566402223db2df72b321910233c0ca4e87a80cfbccd177efd7b9502273b63d527c9d8341896da79e78c513525777537f82bb3120eb25edc71f324e497f330d8072292b0d4950964918f7f815e8ddebd655c7d83b8f17108a12e2abc4ef404163e0f8b24d0b6b561a194a79b04b546f28aea6fa3a30a2abd37fa15fb853d915ec5ae020bea27c4b8dfd0c040df28f6057bb6412c390a789bd91f315da82954930a00671d51b1fe6e21e2e0810ba0980d35ea7bfaa16fa0385ef9240a5728e6d5747bcbcabce06ae247cdb5f5cf610820dd72b839fdff7501e51ad405d415370a80214bf119b0a42bc245b1590b2541f178b0d8da0ddffc818adee26ca63c6f0fa6b16aa05f970476b037de8e1e2075c64808160d6d5f670606051eb211a915ebd2f0c41b32bfdd9e787d9f2a9c9f7f77ec3300992b3ee0b8af0a3f0da434c6a4ba9fbc309a6a523678b14c2f50f58a113a003bb986162cecab396124d317af3a7d67b7f26b16cf6c41d97f594ad54e6239ca62035363de4e84b53a2f0a7fd7fb72dd3ee5575f00ef8242bd1306a4fb903171a5d40b8245acd54198c1e9287abe6c71218c0d270b2df02c855f28f6789df5b770430dd561236ca2cdf7e4e7129eb17b8650f6b2c75766ef126ee2cedf07d1f35656ec33b0083fa989ece4d6f686c65928a81593c337e4a0c2fad79288da6541a88ebdfbcde1ad6dc956ac4ac824428a0aa07befdc4347f7c0018e52cc1a1d8b9a4347f5c8bad9456fcd841de419c064f8f41aa6af5d36120cdfc10c360b1508cb07a66cb57e1d0d3e10f5fa56e3c4b2db09809b8372fd2a72545489545e8df46266930be831c9c41b6aca6f119f9e8f53b695aaeaf23764cd0c6afcfeeac7043a9d71cf009612bffcde30bb0174bea09ccb4a6093eb538f88bc82186b42b5e8c3d22fea8d83f8ad86240a95550578d90af5909a1a3fdaec49f8a1896dfe60688078415b8118cbe8e8cc3466e92e54b05a4528bdeb30889ad29b94fb421c22aa7e7d15d0c08a3ed1cdf94cbc73bf2cf312bcdcf58420bf583bbd939c19b65bf1c6020f20fef92d82c95599f6ce228906b9255e5dfc0e65263b61e665286c9373aa5389eac338513db1e448776c9fdf7d80b27f0827e9ebe064c25e65d867b40929a3f08b4a3142d843b81c14c889f4ac2ecf43ea634f2be414bc3cbdc5945f59f94d6925fe239be76d709c0b096f6ec581298f36d66ebb1ef3d0eeff450d426abb6bf69d806949d598f38724fb274d78abe13f6afca0c6258900f831644e45fcb67e75919170c16ee6a7a17f5ccac069bd64580a899565b4bfd043decdc377c24e81a06e450514234ef8081c33f8c9cb3225a9fcb7a72cfc438feb64e5ed5a1c9d20c1f2b25967f794f018e0f1e9c2542d3aecacb6ecdf5423b164e3e0cf87381da02484f924506206e5a65c8b1e9f8b9a01a8bba839cbbbc4aafc7ffafb016dfe6ec4e492c270fa83a9b99ab913783b2b09dee6f04d52da4f987b67a1d36132905e16e858bfdb9dd817dd6d3d0c197f002e437cfb0b9df41896673f5e8b6e7291afe6afe25a86dbf8ca7dcedc5fdb831e14b77235c52c7c124d6bcdde4636ef6bd4725bd50942d74885fd50ca5dab00588670b76a2219b41cf736a54591c273e4079ea03a24a6cf83de247cc5405791c35007bd59c6433c6217f48667e0d9e0b2b46f7679bf13f29b075a6a22bb73150d02c22fe1c08b41ec714598807c097a26c23fe27ef8b15a9ec063d932ac4d1e980ee62d07961f83bb9258b06dd0d094cef26ed201d46f01a0ee389cb18b1a898a46a9d0f7e3941b1ded01cd630c32154d4d5ac23cde1ec544fe093501ad56f9f9bc7b3293b1ef88074c99293a1146ddf4d6035478d3311fe6928a08a32894f2a3803d2979bc90476756366bcecc4871acb95e9d9e61878dd58f071efe32ce55d80bd66211419460f19e8a025d8c088e47f7e930eec19469299d9ee987553a97e072b1fd9b7dd37a9802fd81a6ce6333585d89b9c2fca9e43831ade6aa4798745626991388dceb774c093c2f5466b38fc7df3b4d073f92969aa307c9e4d7069436d4e891b952cb4c74901b7d41fcd49d090d3a63ed4da1337d5d3311c39d87d18e58ab832b3ff34b0e6eec5c705cab0a705ab77cc4567d36a2d6293e99435c3e8b415c0ef13a53c4007563810944c233927eff7ed2a4252db014739e31e2b0a9925e096dd50232f007efd7b893bf5fb36ff784d92082ec016cf301020535ec05b0e32500cf21eedbbd9e839d493d7b0f4611911cf7b235624f1c1f5662ab7750bd9a3c7590e306964f2673cb11951e257d8338dfc08a4ca24b5b891fbb8e6c90715718a7be1d549b4421ab57b9d61e3e7fda7b1370bc6b5505289a6955910261487b1842d8068b343cca6b25730397446f40667b39dfc0a03926beeea26ccded5f9dc82bd51bffae9498e2f3822c5351681872e31420a5358d1a5af181898139ab4615f36d9ad12fd8c2e55f8c8927882e807a208fbb088d5e5bf9c099e544300891738394be21442080f0fbadf6b92496fae01153aaf1081462a12140c72eb414cbeb108ad584023c6f8d21b3aef7a7988489', '2026-12-31 16:12:52.725057+00', '2026-12-31 16:12:32.725057+00'),
	('\xd0a4089a1f61546067a837d8218f495586112ab23caab7e1d9c7a051ab318ebf', 'qqynikddexukflitwh7tqvibcj', '\x555ab5b64ee683c1b1d0296db0314cca19d2fd4a8fab92793f034e05d3034912a09bd28c86994e084c7207a62f69e2382ea1261d2d82f403d0b4245c399ed024a85bf69513b3244751f4ed8ed2d257efc6593ca51b7a0c1659d04c34a92e98f3e6ac73f6f926a8cde010f519a38e97b81b8d55e08179dc6ced5bf70342d32e5cba21e7220446adeb54f971c8bf95cab496f155bab1b5d944c1fb550a5d32f65c60dd722bbf1017897034e8110fbcf7bc9fe1e488e13c5c81570541524ac2c9fdf3def27997be24edc49c06138c508e322742feb558abc6cf7ebbc4cafeae8ea3fa97263b4511b36f730ad946f9a6393f5dd5f4cc426b6b187fd918111da8ebb6cabc3ffe5dffae47f1de18559f02bf968481d586ce7e33af91286a581f816b73e04dde565b2d3dca054d50c559ad4cb1ac3dde029ce21415841fd68f297e16b867b36fc6278f042baa4d8f77ed06bcda7d407ac29af00a749ae6a69c838cdd18a34bb3f7e4a25302164c47f5c22ff7b50ea5d33d03f0024435b9251328be1cbe70df6bc6008f4445243707a6d6b8fcdfefeb89c962fb857976a57f7fd083fd78834dea04fbb3a2d4ec298ef404ef0bcc971912099968823d2eeba404878fec658085142bf2ee57a02ca6748341a21a620d0164b3657b5a77b360e7808fdebb4fcb24da794a3e1f25b84e72aadff64de121661a0647d97d1a5972540aa6b88822993f754f3be4be52b29c79d71a18163360e6', '2026-12-31 16:12:52.749763+00', '2026-12-31 16:12:32.749763+00'),
	('\xcd43d2eb1c461dfd770e99b4758141295968037582c2246ca774eadab20fd00e', 'fq2lblo35jfynausnosx65aylq', '\xa2a630ebb33bc62bc01be54dcc6d026b43f40d3100245213bcbc772f57e5d7bcb47e728950ef875cc467da91bca45fb67bf2e5e8ca20e46e94837df3820584d35f1d848d5eb3da2a38b0f227e42d3c1960bf5c5265b3d5e33798503fd1f5178de3ab4201492e8ce6b6010deb6fabb4e877819e7a41478388e279e46613e1befce83ada490f41ea7eff73053786bcd50c5635b09308d375e86dac1ccabd51661387c914c982b6bce5d425639fc8955cb551d65f7584c1a25bb9856797eba59f214ae607772e3799eeb948a291fd81b2c56df0fdf7182cf1bd4765c5a1e73595e14be52dede7c8ee64ea56f6051a0a799dec4038c92504b5cc42d87b155c085982b3cf75512ffa3f92a63adef46e664cb4ee4e5f01e67ce8c1', '2026-12-31 16:12:52.78715+00', '2026-12-31 16:12:32.78715+00'),
	('\xf9339edec37300c0ba88a0e7dbd38f646e7286ebc1b8e547a5b691005a61759b', 'kmjnz77tqhieh6qqukcttcqfxm', '\x0e7b8e6bc0671119968513c0df84650dee6c119534873203e87df7dae0592dbcdbd801e5b2001db2718cd0dc4d0974320d630dede799aad7cb7e31897fe36f893b6991523c49169ae44d02e9939b3a32786b461c270b82b121456aa341393957f3065d3b08edd4dc3a75f395e1740e503284b20e20aaca307aea22f761f6bfe6644859c2e3925125c4af9aa24f26cb9120af1a3a9f78876147d7d04936c6229f295cdd614d4febc940d2e9b93ae138044175659cb1a22e88fff7c7e113dbea6c40ac38b6f3d91035dbc0389d6383b4a4b56618c38c243ef413fa91644fbfba0f3a850dca9347bb610923e6bc887488e89c68f26ca398b3e9b6da7b915dd32be4294c863cea4d8481126cfa1999ad7abf915b8badbd7adc2c6bb884af24399e5638f7889bc6ded8e8aa1aa517003ad000d58f873363fd0e3401b951a9ac24ae895ed7e95e30714ab82ca0c20f5510549b8dd07df104d89f77dec96461709cbcd8163ffde953d3ca4b3f08acff8c23cc2baf297b10322d3b1a75603824e50976409c8799b8c6a95cb21734271465a6b6d4d1feb7235be4878fd34834d890806f42e3e155cc884c05737359837bc91c8c526105a1d5d425713f7152933525b8eccb58a24d220dc26ce4c75670f0151a3d71c0851097872b8b5be1a21b225577c9a890fddc22dde4c0b9a32b35097e0b2f058f576467311df4729f0f1a07a2a94f8cbce402fe82473e1a0fbe725cb99586d665f231ae0122be00a295bf7d50cccca1a869d9cb73dc3b34747fd76feba9e349545678b1fe074f618de04e7640a40f13e9237cccd00092ef73597cc1b1b0e6b768da53ebb4ac12ddd4f322feabd91316c04c83654a61cf5fa0420aa09a96fb9123424363d084bac82109791c8114383a326088d63ca9b23af86aa0aacbc5d7453e44f902ec9d366d62df4788285f99d7c538991aa7f3bf1ff0c9809740c367c49b48c30dad0a170082102c583f3113561d71059b6ab2a2bf1e70a0b49485826f9850cadb49836c55e837038ddf3a28f242384e6b3da8951b9bca7e237ead3b5fa807df570c6193825d027809b5417ee77aa6ea890d7d78c4bbf19a70bc2db894a186a9e8390b7ba9df198b5e2e21a159b35ccca6efc721fba21c4299a488f4db5994a28cb623e7d5e0342cc39cf9001d3f9bdb6496ee127d640ab31f61b91f10690289483f991c6ec6c77bb156e8421a3dc5c444144b9efea85494fd50794bce24328e0840ae7d9241a0d63b634c75beae5a7f255cb71836daf895326fbcb66a969a0a8af0649c2dc4b9d575cff79085f261ea587a434b588fd8c24396be2ab4365b580da342d95529c2ebd6dbcce1019856e73758efecca01340599daa174e7cd9d4e79aa4873f536cd8ab1d3e9ebc2ba71fa5b91c14122e66844482a55f79756cc25438dc3dad50022876a45c0acdc6bf2e5926d5f602ab7175d9c902785a60e0ac82c02b9f42c32f6acb628662b648e1b4aa62cca378860bd550da900fdf09b00a824a6916060432a097264a0a97b99dff0fc3a59e895ddd49d4343ee9a28c96e702265557105843c6d2988601e84a92301af738d21edb0801949527e1c2912ddc148f7960b09112568a904c0301c8a27880d5d424b881bbeaa3b8b8b35a99db6538d0b949e5a76fe3f3aaa17acfd7ad88b9905f21eb2454be0953f4c0d3b8415303bb19ba7d2cd20c179e15f9001bf9191f9fae348a28ee6eb9ac6b97e9eac7222805a9db9ceff0135eee09718efe8f5fd46ed2f7b8ebd32a21b90100ba340c039d4088842940a35871071c9f546b677be1db943ad881c7b3413b7f42aa32ab6dc5f98a55dcefc2257894a7aa1b991844a3c9e2a36abfbce8901796fb27549bc3cab27d17b695848397ba819bb62c96c86e2c36d0a9bb66d00ddbc195a5cb75f86e4627de780cd2ebbd73bf1a5285efd126711095de9d79494131c7f13d558eaab1bfa287859a8e84056d96dab0cfa6b015cd3c1829c90662aeaa2b7b8dd41ff1fef2531357bde4f36b1eba5219f6871cb4bea41cdf3a6864222c0b5f4011df1bc8b271ddfd57c94a7e7b8ba37065ab8b5d7235bc4664fc30e4faead019b79e87c62394a4d4e27dff006a885df30bc862f20ab857faab24afc9a31ae751d577bcbd582f1b63d3bf8fb0c6010235f0bbe2c47db2860f2f821225722f4cb229c835ef9c492e08756dc17de6c78a6a0d61e61f58e54870e34f0810a68a964867bae5b5851bfd1a72e96f80c394e99fb0278aa2fb9263b931301b77c660e8b96dd7be55c4d11df621831a59b92a6602e9dddcf145d6de6ddaa7dd740f459eab120599cfaf9c6638649e72c1973631aee3fb9255714f6cbcb55f68d01f0245f1d7e7f42aa96007b7d1a3b23cfef3e780681232edd34ae17720f2bbeab59fd8d66831567ae920d30d108acb361b68eacaf798be1c8c52b3f7a6ff03f5e6ef0bb6e91fafdc672e246c991857793d2a570e8b16bd26926dc46b4d93204ef7eb6a4190a993aee6d5a7691645e5bb230b4da89eb1e41946592d8f0038ec0e543de75d3f07a3da90fdadf9c5ec9ea2410df7faa9c790535917df77aeea6390254820144ddf9a1e02bb7095f6a22f268a0efeba24255e9d1b9ff783a253a95289b14dba00a426cb403ae1b356045ed7c96b7a01db730474d79c2a58290f00d041caa6efa841ef97a5e7ea5bcbb968b', '2026-12-31 16:12:52.795666+00', '2026-12-31 16:12:32.795666+00'),
	('\x860e037868bfce98bd584e0cceebbc7b64e498d8003d96a61fb94b501dfe7142', 'gyj3445jbwv2xsheg7mlur54j2', '\x79b0b9b1dd27efe49be33e4c16f3ee07e4c3d790cbf62fc4bfc27bed2ce0d9620d38afa1ece7d2f1b8152d97b4354cc9f4e48f388d3a698710e81b55d267da54c05dc6217a9726b83eb622d2b8f117b1c6f9ea14926ab2ddca8afb20fa1f9e2d82280743509617a34f59396963cb052cf824c665dc7c48f0430c3211144c6e4c0a44cc362cf803e8d402683ede5357de0f65cccabb5ef78f98c277fc2fd448fba9f48c0dd0025379163759bb1b632d55c94e7e20a46f74a9ccfb52ab7d26f8f6fbb1b4b3cd2789f3dcc54b47b612500359c7120dc5b7c579f24e67337c33811686e0037079d6b1c1a82f880296cceb488d50a67327d20b7d11fb1aa4e52dbc622810e4808a9ca5bb90e133826ad30bf4e4b8e0feeb2cf3735e0ddee4a8801a504a853908ad771c74239ac9b0ba5b3154bce8b220434858b7e814e1f58b858f75e6c42fd3658e13b712b33e6054b555b52f4dd9d069fb03537d89b89cc5a2c47cc8644ceb60ab9be032a9e8dfe393d1566d3398c75606b8648fd30e679e3242f636073df25e1fcadc4a47c7692837998f717d818c6b4d1a821a763c43bd7ef05dbb99303d13345c7412232e3452a98dd43f619c2b9cb7092f9bed5eecd723ee6d263760a80bbbd19afb5fbe8609de27c1ed4b707e3fabed7d1fae50c1f693f000bdf3313f6ad821f1052e78d73275d642c4e9de5fc895c3ec08945db143b3b1db0d0f370dff15ee9fcc95a8ce7e12f75338e6dfb74dd606c99c5c8ca5befdcc212911e77c56bdd81c6c4f', '2026-12-31 16:12:52.959865+00', '2026-12-31 16:12:32.959865+00'),
	('\xffb9810b57ef48e651b23090516a9a164f2ab97d8400d0fef1974c5f93af61ad', 'lrofen67i7ykq6onqgmlchxt3s', '\xd5220a0499b15134c8237f55413ea8f5f677746f520f95a7469818e642bdee351adc30701992fadd5a0f913710300e0260bda6a1d7ceb14846023fbb1a685abd34ff5ceb2f7d733e7815df12dd41091db4261ff88217d9d345e9f0a72b19bc8bd50bf0c11d195de188b80b5a4d6c0f5816c6f9082d02c68a9921cf2cb5abf65182a345c44508320b1b7ad7e791c10cca23de00ac80d50cb005514afd41efff9738ab0baaa085b509eb15ec6e73ddfed8f8da3f141d5832f59eddcc2dc01760ce148aa25800278899dc7396e041be066104338397c3ee4b305287597b1f3c7e6429d053617fdc3f9249d8d501d260692f3f3f780045fef7218ad89ecae578ae7b17606622845bbe94988b081f225c4f18aea8bd431fd7e6c4c5f8bfb065a68cea229fce94daf3706f429c3216b129ee8505e3bd4789dc8cd766d17298665be24f737b9b2b9aed711a7623d6c868a671d17a0bc1086ce92b272d446a272fac45c5eca28a1ed2c59b80f56d277bfdbf8aa617522ab778614264df6edc8c3cdc', '2026-12-31 16:12:53.162017+00', '2026-12-31 16:12:33.162017+00'),
	('\x21ccb7d3218c9b94f583be99f9db4803212eadcec05297b08ee2620f5506bc7a', 'zsbt4q5msrh3ppnf42shr6bpgj', '\x1b553e1b251c3e3d0a075e35423fa21485317210088adf771aff30d30c12ddcd36ffedc1bf73701f3d7d2966d0c91b5f36bd96400d73bfc9a7b1c05d40afa7f394e464652c69ee9822c3b5c849f0b5d878dfb2ce49825ded01229a1ba087a58751f327193ed7eba95d866459aed6b84efde83970282a2f80b583f0037ac3b21f38ead13e36df6bc5bd92c991c4e6766bd1839a6666056d9432177514f9f24d389807db4d0a91b33d88ecb32397789868057d388ecea6b6fe452fc7cb6b358cf5ed5c4a7640c4a326b1eb93743a1ca027c5cc798809b41d93779d3f38cba305796bbeb33848dbcb7d2147114223b70d7a6c8428e68cef2cab6ca88580d1747ab8f9de3b9e89e0b7918293e81e4139ee84d7449df55cadd57fb64650be84bcfb33a17ea53abbeaa1d3fcc4d252118a93fbfe72a8c01992483522604e41387e311f0be2a6c471ddb1f9fe2f6aa14d5f45ccca49305ccf138c0441f89f2322c3e9137d29cc7039de6ddaf587e1aef7db8609fdf80c439e0fded8901bdce5c291ae91e894add755aee758cae293acfb9866c7b6f24f189a0a2c9ee98d121287501478d4c4f450ee42bcad6d652f36b3bc9467ef303d48fe666629b71cc8a710ebf79aee3839b8ae4eeb70f7552365b2658bc2099d28ff20428466629b18a907a20bf479942786b5fb984e4f948121791e51eb40ec4a84c6f5c131fd2ea98761796ca3ded0bd762310af1f62d7b3bcc621b4bea241f1d5daca75f77bd2c7d543716fe1d90d1e6c660de472766ce598352823cbb7fc2d1cbfad89ceaf086e22406b73087b74d987c3aa542920856f8615a1da49ede0eae35650d0dafdc32001d44ef30bb4f126f2bfddb1280b7d95a726efd85f87f54131889188d43bd05f9c9f655a384eb3e8c9f70694827b8347e2727fa6c8fe6ff2c770d6771f250fd8cc3cb98c9adef4da2ae3836ac9029d371aac67d9e8e2a7189bf6e7f3d8ba71898b0bbd5eeaa811fa8741303ced9d17e321621258699fd91f86417078759e882791cf8c9ee38344acbd6b0eaaf3478d26ac93d6c1d8b1224d3d3e8c31d31d8daac0e49a4600a0d74e681b2d052afe850105f5cb2913a9479ea24665a652d680f2f826f8ceda4aa686b83b2acf9164d67b7783b5b77a75f0c7b8e420e13ec34d0ea02db3f82dc1160a1b0f98890676a22522f51a363d73920e04cef32b071ec6c66b2a85881562ef34f593b23fe543f045d2fc20652d0603a4e5b8223d1ffda11b44f8be3763864d0067c6d18b840ad72f66ac04e46c3256149a40a9cfbc4404a3cc412409fd4df17ea0a422fde9c6a7f4bb0b1f3aa2790a8f074feab07ab46e41a1ba3185de1980838242df70fa58328eda4c6de25ff8148977441c7c3e22298f4f56a19ea7e828d1f674263641fad694a8317a', '2026-12-31 16:12:53.202842+00', '2026-12-31 16:12:33.202842+00'),
	('\x580d13d123a9a56d43eea0cef705272315457f5a5c64993e738ec0593f671d28', 'kh5fipsez2q3j3judb27owhzgw', '\x4c9edebe8f1693e986de4e969532273329818aa422821a7b9d2c9dae0b33446b66fbfb945f0b2c1b5627e76cfd434cfcafa99e483f3756a02d8415c16bc959b3366c6da03a75e59199d81e93854648f2a397eba32b849beae33c33aa4f89728957184394275ecf2f3e3d840dc743f2feea67c3a68643a1ded1c34e005334b44551b4d2ec6865c1b0feb9692b921f13a1242cfebde0b1471d9dfbde954c0b388896e3ceb18a17bbc80763b94f5a8bfb58ecf370ef9b6d16e78f482b15afbf6f14438c2a850f3b96b2361017bfb7378be6ebdd4b18ad660e2246c114e3cb0caaeb98b351e3db46cf1154adf3379225b8baefcdefc6b613d05888b5f1256c0bd7e1145d54953eb85898ee742b2c9b2a2f3ac6033aa150cf05fdf7821d853511190191e0afc6a5c6e8fa4777038ceedede8dcf537b02e196225f56e2339a003e34849c911f3787416e82f2da87e9fc51b707a2d4dc130eff92f0d39f01f618f36733080fc8bb3905cea4408a47ff7ac222d67aecb1623505fcd4f0d55cdf23e3f439512c69513cb580f93bf27e7d4711e3ec4f5f73c099d00f493340162162d17eefd6d61707bdf9b4c7ed10d10e1b53c563b5d853b1efda14317f2539b15f7317485e1aa98517c6fcc376b58e92e2af121851dec1b211f82923e175444fccc117f30f0eaddcd8a8f3520daa2cbdaf858fc6f069eb52813288b0c2f890c423fe307394064ab6bc4bfa21d2330b37dc3ea2e61de8f2fba4c785bb060caca790e54b3674e1570688ce5f5bfc9f', '2026-12-31 16:12:53.243111+00', '2026-12-31 16:12:33.243111+00');
INSERT INTO public.installation VALUES
	(true, 'play', NULL, '3f3361fb-d280-4a0c-9ef1-d7d9960a2af3', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.invitations VALUES
	('qnwhru3en3khlxk7plergf2oty', 'door@example.com', '', '[{"role": "door", "cinema_id": "ijdoj5m6zmp3i6zdgbdqmbki7r"}]', 'admin-token', false, '{"\\x087a805d5e63da82f3f7c6ebc154d5ac6b07e6a1b1298e1d0a36cba0dfe69931"}', '2027-01-07 16:12:30.898176+00');
INSERT INTO public.lines VALUES
	('9xc3qpvbpt0cbxj6b2facx7m2m', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('9xc3qpvbpt0cbxj6b2facx7m2m', 2, 'ticket', 2, 'adult', 'standard', NULL, 4500, 1125, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 1125, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('9xc3qpvbpt0cbxj6b2facx7m2m', 3, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('9xc3qpvbpt0cbxj6b2facx7m2m', 4, 'fee', 2, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('04zcj5tk5hyhad7j55gf43007w', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('04zcj5tk5hyhad7j55gf43007w', 2, 'ticket', 2, 'adult', 'standard', NULL, 4500, 1125, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 1125, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('04zcj5tk5hyhad7j55gf43007w', 3, 'ticket', 3, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('04zcj5tk5hyhad7j55gf43007w', 4, 'ticket', 4, 'adult', 'standard', NULL, 4500, 1125, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 1125, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('04zcj5tk5hyhad7j55gf43007w', 5, 'ticket', 5, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('04zcj5tk5hyhad7j55gf43007w', 6, 'ticket', 6, 'adult', 'standard', NULL, 4500, 1125, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 1125, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('04zcj5tk5hyhad7j55gf43007w', 7, 'ticket', 7, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('04zcj5tk5hyhad7j55gf43007w', 8, 'ticket', 8, 'adult', 'standard', NULL, 4500, 1125, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 1125, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('04zcj5tk5hyhad7j55gf43007w', 9, 'ticket', 9, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('04zcj5tk5hyhad7j55gf43007w', 10, 'ticket', 10, 'adult', 'standard', NULL, 4500, 1125, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 1125, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('04zcj5tk5hyhad7j55gf43007w', 11, 'ticket', 11, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', NULL),
	('mcw6wxmr4fv1rck504tgy81rb4', 1, 'gift_card', NULL, NULL, NULL, NULL, 5000, 0, 5000, 0, NULL, NULL),
	('f482sc9fxd0zgpdg7dexwgcp1g', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('f482sc9fxd0zgpdg7dexwgcp1g', 2, 'ticket', 2, 'adult', 'standard', NULL, 4500, 1125, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 1125, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('f482sc9fxd0zgpdg7dexwgcp1g', 3, 'ticket', 3, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', NULL),
	('f482sc9fxd0zgpdg7dexwgcp1g', 4, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('f482sc9fxd0zgpdg7dexwgcp1g', 5, 'fee', 2, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('f482sc9fxd0zgpdg7dexwgcp1g', 6, 'fee', 3, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('4swqbavkmcbdjgn79dz9hpvmkc', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', NULL),
	('4swqbavkmcbdjgn79dz9hpvmkc', 2, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('xva3p8v1mwk7v1y0h6wz0qr6r4', 1, 'gift_card', NULL, NULL, NULL, NULL, 5000, 0, 5000, 0, NULL, NULL),
	('a5v48x5866j829c0tj7j5y3agc', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 500, 4000, 226, '[{"name": "VAT", "amount": 226, "percent": "6"}]', NULL),
	('a5v48x5866j829c0tj7j5y3agc', 2, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('p0kcvp1yrtf1g0xx1py5ej35pc', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', NULL),
	('p0kcvp1yrtf1g0xx1py5ej35pc', 2, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('355ts9whq34ttv5wq7q77hw25m', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('355ts9whq34ttv5wq7q77hw25m', 2, 'ticket', 2, 'adult', 'standard', NULL, 4500, 1125, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 1125, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('355ts9whq34ttv5wq7q77hw25m', 3, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('355ts9whq34ttv5wq7q77hw25m', 4, 'fee', 2, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('bw328drwjyh8ptmn3x045skshc', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('bw328drwjyh8ptmn3x045skshc', 2, 'ticket', 2, 'adult', 'standard', NULL, 4500, 1125, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 1125, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('bw328drwjyh8ptmn3x045skshc', 3, 'ticket', 3, 'adult', 'standard', NULL, 4500, 1125, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]', NULL),
	('bw328drwjyh8ptmn3x045skshc', 4, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('bw328drwjyh8ptmn3x045skshc', 5, 'fee', 2, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('bw328drwjyh8ptmn3x045skshc', 6, 'fee', 3, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('ef6s4v643xeafznx9ccvcgygaw', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', NULL),
	('bjcybhew5xf9ejbyz84xk6vhzm', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', NULL),
	('bjcybhew5xf9ejbyz84xk6vhzm', 2, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('w2rvcafkqspa56r9gcyn5g5efm', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', NULL),
	('w2rvcafkqspa56r9gcyn5g5efm', 2, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('cmh2rdkwaqrxhpzxr6fm17sxzm', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('cmh2rdkwaqrxhpzxr6fm17sxzm', 2, 'ticket', 2, 'adult', 'standard', NULL, 4500, 1125, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 1125, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('cmh2rdkwaqrxhpzxr6fm17sxzm', 3, 'rounding', NULL, NULL, NULL, NULL, 5, 0, 5, 0, NULL, NULL),
	('bcszyra4zby3a7xgsrd3vk57z8', 1, 'ticket', 1, 'adult', 'standard', NULL, 3000, 0, 3000, 170, '[{"name": "VAT", "amount": 170, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('bcszyra4zby3a7xgsrd3vk57z8', 2, 'ticket', 2, 'child', 'standard', NULL, 3000, 750, 2250, 127, '[{"name": "VAT", "amount": 127, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 750, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('bcszyra4zby3a7xgsrd3vk57z8', 3, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('bcszyra4zby3a7xgsrd3vk57z8', 4, 'fee', 2, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('wsx8k2fdp98msg5bfw919rvqdm', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('wsx8k2fdp98msg5bfw919rvqdm', 2, 'ticket', 2, 'adult', 'standard', NULL, 4500, 1125, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 1125, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('4dzgebgvfcf41fmywm12wbtjz8', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', NULL),
	('4dzgebgvfcf41fmywm12wbtjz8', 2, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('wwfjth3klpmmkhruzcfz2cbkor', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('wwfjth3klpmmkhruzcfz2cbkor', 2, 'ticket', 2, 'adult', 'standard', NULL, 4500, 1125, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 1125, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('wwfjth3klpmmkhruzcfz2cbkor', 3, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('wwfjth3klpmmkhruzcfz2cbkor', 4, 'fee', 2, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('hi3pbb4vyiiem7xsghon4x5oez', 1, 'ticket', 1, 'adult', 'couple', NULL, 4500, 450, 4050, 229, '[{"name": "VAT", "amount": 229, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('hi3pbb4vyiiem7xsghon4x5oez', 2, 'ticket', 2, 'adult', 'couple', NULL, 4500, 1463, 3037, 172, '[{"name": "VAT", "amount": 172, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 1125, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('hi3pbb4vyiiem7xsghon4x5oez', 3, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('hi3pbb4vyiiem7xsghon4x5oez', 4, 'fee', 2, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('ic7ea2mu2wuklkxu564qskcb62', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('ic7ea2mu2wuklkxu564qskcb62', 2, 'ticket', 2, 'adult', 'standard', NULL, 4500, 1125, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 1125, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}'),
	('ic7ea2mu2wuklkxu564qskcb62', 3, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('ic7ea2mu2wuklkxu564qskcb62', 4, 'fee', 2, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('i7kavc5t7yyyhglpslqmsag4uz', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', NULL),
	('i7kavc5t7yyyhglpslqmsag4uz', 2, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('jnlfp3mlgiv75uwgxwrxbwpnff', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', NULL),
	('jnlfp3mlgiv75uwgxwrxbwpnff', 2, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('mw3n64w4zxqx6yzc5kewtavocg', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', NULL),
	('mw3n64w4zxqx6yzc5kewtavocg', 2, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('a6g2gbfonqzpmmowj757gdxihq', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', NULL),
	('a6g2gbfonqzpmmowj757gdxihq', 2, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL);
INSERT INTO public.message_channels VALUES
	('webhook');
INSERT INTO public.messages VALUES
	('3d00c92904344f5d9592c1e24f693666', 'booking_confirmed', '9xc3qpvbpt0cbxj6b2facx7m2m', NULL, '{}', '2026-12-31 16:12:31.171899+00', NULL, '2026-12-31 16:12:31.368523+00', NULL, true),
	('5e9b9b42a350408d90c6c2d97fd38536', 'booking_confirmed', '04zcj5tk5hyhad7j55gf43007w', NULL, '{}', '2026-12-31 16:12:31.360105+00', NULL, '2026-12-31 16:12:31.492703+00', NULL, true),
	('766db197fc034cc8a32991cd1407662c', 'booking_confirmed', 'mcw6wxmr4fv1rck504tgy81rb4', NULL, '{}', '2026-12-31 16:12:31.602923+00', NULL, '2026-12-31 16:12:31.758305+00', NULL, true),
	('b736b92d4da34adab285ca58faa58382', 'booking_confirmed', 'f482sc9fxd0zgpdg7dexwgcp1g', NULL, '{}', '2026-12-31 16:12:31.849586+00', NULL, '2026-12-31 16:12:32.016483+00', NULL, true),
	('bc9af6cae7b347f297454518596ecb5e', 'booking_refunded', 'f482sc9fxd0zgpdg7dexwgcp1g', NULL, '{"amount": 4705, "reason": "customer", "refund_id": "6zcp30791wnzgdsx654nae6p9m", "to_balances": 4705}', '2026-12-31 16:12:31.928114+00', NULL, '2026-12-31 16:12:32.056807+00', NULL, true),
	('0146c2c0dea348c0b5d57bfe7585e10a', 'booking_confirmed', 'a5v48x5866j829c0tj7j5y3agc', NULL, '{}', '2026-12-31 16:12:32.133845+00', NULL, '2026-12-31 16:12:32.187855+00', NULL, true),
	('d39e3f613fbe4302a8feeb28f4eea4db', 'booking_confirmed', 'p0kcvp1yrtf1g0xx1py5ej35pc', NULL, '{}', '2026-12-31 16:12:32.191786+00', NULL, '2026-12-31 16:12:32.231108+00', NULL, true),
	('7eb609d35e2240f5ae725171a26e2352', 'booking_confirmed', '355ts9whq34ttv5wq7q77hw25m', NULL, '{}', '2026-12-31 16:12:32.305094+00', NULL, '2026-12-31 16:12:32.354121+00', NULL, true),
	('be2c509ea7e64bd3b8b103300eafced8', 'booking_confirmed', 'bjcybhew5xf9ejbyz84xk6vhzm', NULL, '{}', '2026-12-31 16:12:32.409053+00', NULL, '2026-12-31 16:12:32.477407+00', NULL, true),
	('1c13f1ddf06c453da333a36b15074b87', 'booking_refunded', 'bjcybhew5xf9ejbyz84xk6vhzm', NULL, '{"amount": 500, "reason": "goodwill", "refund_id": "xgb49f613mzjcnp75xmdbbs6qg"}', '2026-12-31 16:12:32.532666+00', NULL, NULL, NULL, true),
	('71279a8af47b4da59e1a16cdb0e33ab8', 'seats_changed', 'bjcybhew5xf9ejbyz84xk6vhzm', NULL, '{"new_seats": ["C2"], "old_seats": ["C1"]}', '2026-12-31 16:12:32.436351+00', NULL, '2026-12-31 16:12:32.5317+00', NULL, true),
	('ec5935861cfb4930ab915cc92ef3b39c', 'booking_refunded', 'bjcybhew5xf9ejbyz84xk6vhzm', NULL, '{"amount": 700, "reason": "goodwill", "refund_id": "jqtvt17rdmndnajea8kahp46hm", "to_balances": 700}', '2026-12-31 16:12:32.514513+00', NULL, '2026-12-31 16:12:32.633521+00', NULL, true),
	('7706a80d17374c7287ec016c4f2b51d3', 'booking_confirmed', 'w2rvcafkqspa56r9gcyn5g5efm', NULL, '{}', '2026-12-31 16:12:32.623641+00', NULL, '2026-12-31 16:12:32.686979+00', NULL, true),
	('09c3a649167046b6b0bf408385947cac', 'booking_confirmed', 'ef6s4v643xeafznx9ccvcgygaw', NULL, '{}', '2026-12-31 16:12:32.77727+00', NULL, '2026-12-31 16:12:32.881953+00', NULL, true),
	('ae377de5185841c4808fb3b0195a7c32', 'booking_confirmed', 'bcszyra4zby3a7xgsrd3vk57z8', NULL, '{}', '2026-12-31 16:12:32.944841+00', NULL, '2026-12-31 16:12:33.04617+00', NULL, true),
	('b81c4ad9310446dfba5d1092f68b0c3c', 'booking_confirmed', 'cmh2rdkwaqrxhpzxr6fm17sxzm', NULL, '{}', '2026-12-31 16:12:33.057669+00', NULL, '2026-12-31 16:12:33.208572+00', NULL, true),
	('c210b67625204a72a31bb487bb3e7b72', 'booking_refunded', 'cmh2rdkwaqrxhpzxr6fm17sxzm', NULL, '{"amount": 3380, "reason": "staff", "refund_id": "wwk2wtzqvatb60nzktaa89zxmw"}', '2026-12-31 16:12:33.117196+00', NULL, '2026-12-31 16:12:33.350568+00', NULL, true),
	('ab6175f23d4c4150a414ed6b3e0bca36', 'reservation_made', 'wsx8k2fdp98msg5bfw919rvqdm', NULL, '{}', '2026-12-31 16:12:33.396398+00', NULL, '2026-12-31 16:12:33.592234+00', NULL, true),
	('19e918833aba4c7580c6c3ae5b282800', 'booking_confirmed', '4dzgebgvfcf41fmywm12wbtjz8', NULL, '{}', '2026-12-31 16:12:33.629166+00', NULL, NULL, NULL, true),
	('54025f98d39c434c908f110e38fb0dff', 'booking_confirmed', 'hi3pbb4vyiiem7xsghon4x5oez', NULL, '{}', '2026-12-31 16:12:35.303441+00', NULL, NULL, NULL, true),
	('bb30270145e84360b814c15814c6e1ac', 'booking_confirmed', 'ic7ea2mu2wuklkxu564qskcb62', NULL, '{}', '2026-12-31 16:12:35.335617+00', NULL, NULL, NULL, true),
	('46370e10f94a469886109e0739c1fd7d', 'booking_confirmed', 'i7kavc5t7yyyhglpslqmsag4uz', NULL, '{}', '2026-12-31 16:12:35.395231+00', NULL, NULL, NULL, true),
	('531aa92303cc48c793ef8a8baee21cb7', 'booking_refunded', 'i7kavc5t7yyyhglpslqmsag4uz', NULL, '{"amount": 4705, "reason": "staff", "refund_id": "zkke4j3jfki5kcyz5tyql4jwpc"}', '2026-12-31 16:12:35.440673+00', NULL, NULL, NULL, true),
	('1bf26d5a39fd4dc78ddaa7acd3de63b7', 'booking_expired', 'mw3n64w4zxqx6yzc5kewtavocg', NULL, '{}', '2026-12-31 16:12:35.495773+00', NULL, NULL, NULL, true),
	('407da1e7224e4b4a942ab34fd1e8b5f1', 'booking_expired', 'a6g2gbfonqzpmmowj757gdxihq', NULL, '{}', '2026-12-31 16:12:35.512354+00', NULL, NULL, NULL, true);
INSERT INTO public.movements VALUES
	('6udnnav65gg3hr4agisjtrpjta', 'f7dzpy42h5wilfpb7jbgf6ngai', -2000, 'To the safe', 'admin-token', '2026-12-31 16:12:33.171376+00');
INSERT INTO public.movies VALUES
	('q4rwhicxls2khcpevmopfcgwk3', 'Paper Tides', 100, '', '', '', NULL, '2026-12-31 16:12:30.689572+00', NULL, '');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES
	(1, 'webhook', 'qjriypzdw2tlbim54sqvzcq5yd-paid', '9xc3qpvbpt0cbxj6b2facx7m2m', 'qjriypzdw2tlbim54sqvzcq5yd', NULL, 'paid', '2026-12-31 16:12:31.109713+00', '2026-12-31 16:12:31.189936+00', '2026-12-31 16:12:31.139079+00'),
	(2, 'webhook', 'oy6lvl5cg4zdyi2d6jgvncnagt-paid', 'mcw6wxmr4fv1rck504tgy81rb4', 'oy6lvl5cg4zdyi2d6jgvncnagt', NULL, 'paid', '2026-12-31 16:12:31.551387+00', '2026-12-31 16:12:31.626911+00', '2026-12-31 16:12:31.585914+00'),
	(3, 'webhook', 'bbzublnmkdvydfbyw5g3jojmht-paid', 'f482sc9fxd0zgpdg7dexwgcp1g', 'bbzublnmkdvydfbyw5g3jojmht', NULL, 'paid', '2026-12-31 16:12:31.791782+00', '2026-12-31 16:12:31.862235+00', '2026-12-31 16:12:31.826527+00'),
	(4, 'webhook', '7rdjgfhuyxkiun2kvkv4lzmy76-paid', 'a5v48x5866j829c0tj7j5y3agc', '7rdjgfhuyxkiun2kvkv4lzmy76', NULL, 'paid', '2026-12-31 16:12:32.116374+00', '2026-12-31 16:12:32.136526+00', '2026-12-31 16:12:32.12817+00'),
	(5, 'webhook', '2egnfeo6m26wht2p75jd6ugj5w-paid', 'p0kcvp1yrtf1g0xx1py5ej35pc', '2egnfeo6m26wht2p75jd6ugj5w', NULL, 'paid', '2026-12-31 16:12:32.163056+00', '2026-12-31 16:12:32.193841+00', '2026-12-31 16:12:32.18339+00'),
	(6, 'webhook', 'zdieihq4v7dgqm4uhgw7wdbc36-paid', '355ts9whq34ttv5wq7q77hw25m', 'zdieihq4v7dgqm4uhgw7wdbc36', NULL, 'paid', '2026-12-31 16:12:32.279985+00', '2026-12-31 16:12:32.311159+00', '2026-12-31 16:12:32.289244+00'),
	(7, 'webhook', 'mglvv2ohtmpmfiiubb6ymr3m5g-paid', 'bjcybhew5xf9ejbyz84xk6vhzm', 'mglvv2ohtmpmfiiubb6ymr3m5g', NULL, 'paid', '2026-12-31 16:12:32.395428+00', '2026-12-31 16:12:32.411591+00', '2026-12-31 16:12:32.405993+00'),
	(8, 'webhook', 'xgb49f613mzjcnp75xmdbbs6qg-succeeded', 'bjcybhew5xf9ejbyz84xk6vhzm', 'mglvv2ohtmpmfiiubb6ymr3m5g', 'xgb49f613mzjcnp75xmdbbs6qg', 'succeeded', '2026-12-31 16:12:32.528044+00', '2026-12-31 16:12:32.580411+00', '2026-12-31 16:12:32.567666+00'),
	(9, 'webhook', 'loepc3m7vqdo7vvpvf47f4vwvm-paid', 'w2rvcafkqspa56r9gcyn5g5efm', 'loepc3m7vqdo7vvpvf47f4vwvm', NULL, 'paid', '2026-12-31 16:12:32.564821+00', '2026-12-31 16:12:32.628184+00', '2026-12-31 16:12:32.61077+00'),
	(10, 'webhook', 'reversal1-', 'w2rvcafkqspa56r9gcyn5g5efm', 'loepc3m7vqdo7vvpvf47f4vwvm', NULL, '', '2026-12-31 16:12:32.655285+00', '2026-12-31 16:12:32.706941+00', '2026-12-31 16:12:32.691961+00'),
	(11, 'webhook', 'ux676pgxavwiancsqu2qv5zm6z-paid', 'bcszyra4zby3a7xgsrd3vk57z8', 'ux676pgxavwiancsqu2qv5zm6z', NULL, 'paid', '2026-12-31 16:12:32.912262+00', '2026-12-31 16:12:32.949503+00', '2026-12-31 16:12:32.924953+00'),
	(12, 'webhook', 'd6xi3rmqlh3jxf46zfqdlz7no3-paid', '4dzgebgvfcf41fmywm12wbtjz8', 'd6xi3rmqlh3jxf46zfqdlz7no3', NULL, 'paid', '2026-12-31 16:12:33.548961+00', '2026-12-31 16:12:33.637646+00', '2026-12-31 16:12:33.61181+00');
INSERT INTO public.offline_scans VALUES
	('dckmx272k2esa74kuuiqkf6udu', 'admin-token', 'west-1', true, '2026-12-31 16:12:31.225042+00', '2026-12-31 16:12:31.234389+00');
INSERT INTO public.pay_codes VALUES
	('sj5idpybygltjjj6qogazjn6mj', '\x16377f782630ae2ae8544613cf63d47ff127b21f48ed60c3f4995960633552f4', '2026-12-31 16:22:32.072238+00');
INSERT INTO public.payments VALUES
	('qjriypzdw2tlbim54sqvzcq5yd', '9xc3qpvbpt0cbxj6b2facx7m2m', 'sandbox', '{"method": "checkout", "account": "lantern", "return_url": "http://127.0.0.1:17828/bookings/9xc3qpvbpt0cbxj6b2facx7m2m"}', 'Paper Tides · Screen 1 · 2027-01-01 00:57 · A1, A2', 8285, 'CNY', 'paid', 'qjriypzdw2tlbim54sqvzcq5yd', 'qjriypzdw2tlbim54sqvzcq5yd', '{"url": "http://127.0.0.1:17828/sandbox/checkout/qjriypzdw2tlbim54sqvzcq5yd", "type": "redirect"}', 8285, 'CNY', '2026-12-31 16:12:31.106794+00', 'tickets', NULL, NULL, '2026-12-31 16:12:31.05649+00', '2026-12-31 16:12:31.146091+00', NULL, NULL, '2026-12-31 16:12:31.0746+00', NULL, NULL, 3, NULL, NULL),
	('ggbzzv2wrzeqvxcpvkjofuky5r', '04zcj5tk5hyhad7j55gf43007w', 'counter', '{"method": "card"}', 'Paper Tides · Screen 1 · 2027-01-01 00:57 · × 11', 43875, 'CNY', 'paid', '', '', NULL, 43875, 'CNY', '2026-12-31 16:12:31.335906+00', 'tickets', NULL, NULL, '2026-12-31 16:12:31.335906+00', '2026-12-31 16:12:31.325522+00', NULL, NULL, NULL, NULL, NULL, 2, 'admin-token', NULL),
	('oy6lvl5cg4zdyi2d6jgvncnagt', 'mcw6wxmr4fv1rck504tgy81rb4', 'sandbox', '{"method": "checkout", "account": "lantern", "return_url": "http://127.0.0.1:17828/bookings/mcw6wxmr4fv1rck504tgy81rb4"}', 'Gift card · Lantern', 5000, 'CNY', 'paid', 'oy6lvl5cg4zdyi2d6jgvncnagt', 'oy6lvl5cg4zdyi2d6jgvncnagt', '{"url": "http://127.0.0.1:17828/sandbox/checkout/oy6lvl5cg4zdyi2d6jgvncnagt", "type": "redirect"}', 5000, 'CNY', '2026-12-31 16:12:31.545714+00', 'tickets', NULL, NULL, '2026-12-31 16:12:31.446373+00', '2026-12-31 16:12:31.592384+00', NULL, NULL, '2026-12-31 16:12:31.453746+00', NULL, NULL, 3, NULL, NULL),
	('bbzublnmkdvydfbyw5g3jojmht', 'f482sc9fxd0zgpdg7dexwgcp1g', 'sandbox', '{"method": "checkout", "account": "lantern", "return_url": "http://127.0.0.1:17828/bookings/f482sc9fxd0zgpdg7dexwgcp1g"}', 'Paper Tides · Screen 1 · 2126-12-18 00:12 · A1, A2, A3', 7790, 'CNY', 'paid', 'bbzublnmkdvydfbyw5g3jojmht', 'bbzublnmkdvydfbyw5g3jojmht', '{"url": "http://127.0.0.1:17828/sandbox/checkout/bbzublnmkdvydfbyw5g3jojmht", "type": "redirect"}', 7790, 'CNY', '2026-12-31 16:12:31.788208+00', 'tickets', NULL, NULL, '2026-12-31 16:12:31.738623+00', '2026-12-31 16:12:31.832806+00', NULL, NULL, '2026-12-31 16:12:31.766826+00', NULL, NULL, 3, NULL, NULL),
	('c4sv4b7ghxs2icmw7i2oqbi5ig', '4swqbavkmcbdjgn79dz9hpvmkc', 'sandbox', '{"method": "checkout", "account": "lantern", "return_url": "http://127.0.0.1:17828/bookings/4swqbavkmcbdjgn79dz9hpvmkc"}', 'Paper Tides · Screen 1 · 2126-12-18 00:12 · A4', 2605, 'CNY', 'open', 'c4sv4b7ghxs2icmw7i2oqbi5ig', '', '{"url": "http://127.0.0.1:17828/sandbox/checkout/c4sv4b7ghxs2icmw7i2oqbi5ig", "type": "redirect"}', 0, '', NULL, NULL, NULL, NULL, '2026-12-31 16:12:32.024882+00', NULL, NULL, NULL, '2026-12-31 16:12:32.028816+00', NULL, NULL, 2, NULL, NULL),
	('34a2wb2vdeu7iec7ir5ty747ix', 'xva3p8v1mwk7v1y0h6wz0qr6r4', 'sandbox', '{"method": "checkout", "account": "lantern", "return_url": "http://127.0.0.1:17828/bookings/xva3p8v1mwk7v1y0h6wz0qr6r4"}', 'Gift card · Lantern', 5000, 'CNY', 'open', '34a2wb2vdeu7iec7ir5ty747ix', '', '{"url": "http://127.0.0.1:17828/sandbox/checkout/34a2wb2vdeu7iec7ir5ty747ix", "type": "redirect"}', 0, '', NULL, NULL, NULL, NULL, '2026-12-31 16:12:32.044216+00', NULL, NULL, NULL, '2026-12-31 16:12:32.04736+00', NULL, NULL, 2, NULL, NULL),
	('7rdjgfhuyxkiun2kvkv4lzmy76', 'a5v48x5866j829c0tj7j5y3agc', 'sandbox', '{"method": "checkout", "account": "lantern", "return_url": "http://127.0.0.1:17828/bookings/a5v48x5866j829c0tj7j5y3agc"}', 'Paper Tides · Screen 1 · 2126-12-18 00:12 · A5', 4205, 'CNY', 'paid', '7rdjgfhuyxkiun2kvkv4lzmy76', '7rdjgfhuyxkiun2kvkv4lzmy76', '{"url": "http://127.0.0.1:17828/sandbox/checkout/7rdjgfhuyxkiun2kvkv4lzmy76", "type": "redirect"}', 4205, 'CNY', '2026-12-31 16:12:32.115441+00', 'tickets', NULL, NULL, '2026-12-31 16:12:32.102471+00', '2026-12-31 16:12:32.129862+00', NULL, NULL, '2026-12-31 16:12:32.106677+00', NULL, NULL, 3, NULL, NULL),
	('2egnfeo6m26wht2p75jd6ugj5w', 'p0kcvp1yrtf1g0xx1py5ej35pc', 'sandbox', '{"method": "checkout", "account": "lantern", "return_url": "http://127.0.0.1:17828/bookings/p0kcvp1yrtf1g0xx1py5ej35pc"}', 'Paper Tides · Screen 1 · 2126-12-18 00:12 · B1', 4705, 'CNY', 'paid', '2egnfeo6m26wht2p75jd6ugj5w', '2egnfeo6m26wht2p75jd6ugj5w', '{"url": "http://127.0.0.1:17828/sandbox/checkout/2egnfeo6m26wht2p75jd6ugj5w", "type": "redirect"}', 4705, 'CNY', '2026-12-31 16:12:32.161668+00', 'tickets', NULL, NULL, '2026-12-31 16:12:32.15394+00', '2026-12-31 16:12:32.187313+00', NULL, NULL, '2026-12-31 16:12:32.157539+00', NULL, NULL, 3, NULL, NULL),
	('zdieihq4v7dgqm4uhgw7wdbc36', '355ts9whq34ttv5wq7q77hw25m', 'sandbox', '{"method": "checkout", "account": "lantern", "return_url": "http://127.0.0.1:17828/bookings/355ts9whq34ttv5wq7q77hw25m"}', 'Paper Tides · Screen 1 · 2126-12-18 00:12 · B2, B3', 3580, 'CNY', 'paid', 'zdieihq4v7dgqm4uhgw7wdbc36', 'zdieihq4v7dgqm4uhgw7wdbc36', '{"url": "http://127.0.0.1:17828/sandbox/checkout/zdieihq4v7dgqm4uhgw7wdbc36", "type": "redirect"}', 3580, 'CNY', '2026-12-31 16:12:32.279212+00', 'tickets', NULL, NULL, '2026-12-31 16:12:32.24812+00', '2026-12-31 16:12:32.29059+00', NULL, NULL, '2026-12-31 16:12:32.254942+00', NULL, NULL, 3, NULL, NULL),
	('4cutaooxstqr3kuuxajb63smri', 'bw328drwjyh8ptmn3x045skshc', 'sandbox', '{"method": "checkout", "account": "lantern", "return_url": "http://127.0.0.1:17828/bookings/bw328drwjyh8ptmn3x045skshc"}', 'Paper Tides · Screen 1 · 2126-12-18 00:12 · B3, B4, B5', 3580, 'CNY', 'open', '4cutaooxstqr3kuuxajb63smri', '', '{"url": "http://127.0.0.1:17828/sandbox/checkout/4cutaooxstqr3kuuxajb63smri", "type": "redirect"}', 0, '', NULL, NULL, NULL, NULL, '2026-12-31 16:12:32.353107+00', NULL, NULL, NULL, '2026-12-31 16:12:32.363892+00', NULL, NULL, 2, NULL, NULL),
	('mglvv2ohtmpmfiiubb6ymr3m5g', 'bjcybhew5xf9ejbyz84xk6vhzm', 'sandbox', '{"method": "checkout", "account": "lantern", "return_url": "http://127.0.0.1:17828/bookings/bjcybhew5xf9ejbyz84xk6vhzm"}', 'Paper Tides · Screen 1 · 2126-12-18 00:12 · C1', 4705, 'CNY', 'paid', 'mglvv2ohtmpmfiiubb6ymr3m5g', 'mglvv2ohtmpmfiiubb6ymr3m5g', '{"url": "http://127.0.0.1:17828/sandbox/checkout/mglvv2ohtmpmfiiubb6ymr3m5g", "type": "redirect"}', 4705, 'CNY', '2026-12-31 16:12:32.394863+00', 'tickets', NULL, NULL, '2026-12-31 16:12:32.38751+00', '2026-12-31 16:12:32.407775+00', NULL, NULL, '2026-12-31 16:12:32.390361+00', NULL, NULL, 3, NULL, NULL),
	('loepc3m7vqdo7vvpvf47f4vwvm', 'w2rvcafkqspa56r9gcyn5g5efm', 'sandbox', '{"method": "checkout", "account": "lantern", "return_url": "http://127.0.0.1:17828/bookings/w2rvcafkqspa56r9gcyn5g5efm"}', 'Paper Tides · Screen 1 · 2126-12-18 00:12 · C3', 4705, 'CNY', 'paid', 'loepc3m7vqdo7vvpvf47f4vwvm', 'loepc3m7vqdo7vvpvf47f4vwvm', '{"url": "http://127.0.0.1:17828/sandbox/checkout/loepc3m7vqdo7vvpvf47f4vwvm", "type": "redirect"}', 4705, 'CNY', '2026-12-31 16:12:32.562616+00', 'tickets', NULL, NULL, '2026-12-31 16:12:32.542993+00', '2026-12-31 16:12:32.616271+00', NULL, NULL, '2026-12-31 16:12:32.548151+00', NULL, NULL, 3, NULL, NULL),
	('53slggw6ghavdc6xr46en7rsz2', 'ef6s4v643xeafznx9ccvcgygaw', 'counter', '{"method": "card"}', 'Paper Tides · Screen 1 · 2126-12-18 00:12 · D1', 4500, 'CNY', 'paid', '', '', NULL, 4500, 'CNY', '2026-12-31 16:12:32.774322+00', 'tickets', NULL, NULL, '2026-12-31 16:12:32.774322+00', '2026-12-31 16:12:32.768933+00', NULL, NULL, NULL, NULL, NULL, 2, 'jiq3xsyvbravtrp37zyerfvkfn', NULL),
	('ux676pgxavwiancsqu2qv5zm6z', 'bcszyra4zby3a7xgsrd3vk57z8', 'sandbox', '{"method": "checkout", "account": "lantern", "return_url": "http://127.0.0.1:17828/bookings/bcszyra4zby3a7xgsrd3vk57z8"}', 'Paper Tides · Screen 1 · 2126-12-20 00:12 · × 2', 5660, 'CNY', 'paid', 'ux676pgxavwiancsqu2qv5zm6z', 'ux676pgxavwiancsqu2qv5zm6z', '{"url": "http://127.0.0.1:17828/sandbox/checkout/ux676pgxavwiancsqu2qv5zm6z", "type": "redirect"}', 5660, 'CNY', '2026-12-31 16:12:32.910552+00', 'tickets', NULL, NULL, '2026-12-31 16:12:32.876421+00', '2026-12-31 16:12:32.930564+00', NULL, NULL, '2026-12-31 16:12:32.889112+00', NULL, NULL, 3, NULL, NULL),
	('prycgi62lyfocaipr7w2sa6cmq', 'cmh2rdkwaqrxhpzxr6fm17sxzm', 'counter', '{"method": "cash"}', 'Paper Tides · Screen 1 · 2126-12-18 00:12 · E1, E2', 7880, 'CNY', 'paid', '', '', NULL, 7880, 'CNY', '2026-12-31 16:12:33.045093+00', 'tickets', NULL, NULL, '2026-12-31 16:12:33.045093+00', '2026-12-31 16:12:33.024531+00', NULL, NULL, NULL, NULL, NULL, 2, 'admin-token', 'f7dzpy42h5wilfpb7jbgf6ngai'),
	('d6xi3rmqlh3jxf46zfqdlz7no3', '4dzgebgvfcf41fmywm12wbtjz8', 'sandbox', '{"method": "checkout", "account": "lantern", "return_url": "http://127.0.0.1:17828/bookings/4dzgebgvfcf41fmywm12wbtjz8"}', 'Paper Tides · Screen 1 · 2126-12-18 00:12 · F3', 4705, 'CNY', 'paid', 'd6xi3rmqlh3jxf46zfqdlz7no3', 'd6xi3rmqlh3jxf46zfqdlz7no3', '{"url": "http://127.0.0.1:17828/sandbox/checkout/d6xi3rmqlh3jxf46zfqdlz7no3", "type": "redirect"}', 4705, 'CNY', '2026-12-31 16:12:33.541658+00', 'tickets', NULL, NULL, '2026-12-31 16:12:33.511238+00', '2026-12-31 16:12:33.616391+00', NULL, NULL, '2026-12-31 16:12:33.517377+00', NULL, NULL, 3, NULL, NULL),
	('z3qjjetj3bq7epfvaawb3ovhx3', 'wwfjth3klpmmkhruzcfz2cbkor', 'sandbox', '{"method": "card", "account": "lantern"}', 'Paper Tides · Screen 1 · 2126-12-10 00:12 · A1, A2', 8285, 'CNY', 'open', 'ref-z3qjjetj3bq7epfvaawb3ovhx3', '', '{"url": "https://pay.example/z3qjjetj3bq7epfvaawb3ovhx3", "type": "redirect"}', 0, '', NULL, NULL, NULL, NULL, '2026-12-31 16:12:35.257231+00', NULL, NULL, NULL, '2026-12-31 16:12:35.266577+00', NULL, NULL, 2, NULL, NULL),
	('t42ibsvsg2pu7qmux53ozv2t5w', 'hi3pbb4vyiiem7xsghon4x5oez', 'sandbox', '{"method": "card", "account": "lantern"}', 'Paper Tides · Screen 1 · 2126-12-10 00:12 · G1, G2', 7497, 'CNY', 'paid', 'ref-t42ibsvsg2pu7qmux53ozv2t5w', 'txn-t42ibsvsg2pu7qmux53ozv2t5w', '{"url": "https://pay.example/t42ibsvsg2pu7qmux53ozv2t5w", "type": "redirect"}', 7497, 'CNY', '2026-12-31 16:12:35.284421+00', 'tickets', NULL, NULL, '2026-12-31 16:12:35.284421+00', '2026-12-31 16:12:35.291047+00', NULL, NULL, '2026-12-31 16:12:35.288353+00', NULL, NULL, 3, NULL, NULL),
	('glcd3qkvrgnu7j5y5kxbfmgl3u', 'ic7ea2mu2wuklkxu564qskcb62', 'sandbox', '{"method": "card", "account": "lantern"}', 'Paper Tides · Screen 1 · 2126-12-10 00:12 · B1, B2', 8285, 'CNY', 'paid', 'ref-glcd3qkvrgnu7j5y5kxbfmgl3u', 'txn-glcd3qkvrgnu7j5y5kxbfmgl3u', '{"url": "https://pay.example/glcd3qkvrgnu7j5y5kxbfmgl3u", "type": "redirect"}', 8285, 'CNY', '2026-12-31 16:12:35.316903+00', 'tickets', NULL, NULL, '2026-12-31 16:12:35.316903+00', '2026-12-31 16:12:35.332244+00', NULL, NULL, '2026-12-31 16:12:35.322298+00', NULL, NULL, 3, NULL, NULL),
	('nt6us7xmlb74znpcjvoahofkgm', 'i7kavc5t7yyyhglpslqmsag4uz', 'sandbox', '{"method": "card", "account": "lantern"}', 'Paper Tides · Screen 1 · 2126-12-10 00:12 · C1', 4705, 'CNY', 'paid', 'ref-nt6us7xmlb74znpcjvoahofkgm', 'txn-nt6us7xmlb74znpcjvoahofkgm', '{"url": "https://pay.example/nt6us7xmlb74znpcjvoahofkgm", "type": "redirect"}', 4705, 'CNY', '2026-12-31 16:12:35.384824+00', 'tickets', NULL, NULL, '2026-12-31 16:12:35.384824+00', '2026-12-31 16:12:35.390958+00', NULL, NULL, '2026-12-31 16:12:35.387867+00', NULL, NULL, 3, NULL, NULL),
	('izawtitsdw7yeryeuo5lcx5tvq', 'jnlfp3mlgiv75uwgxwrxbwpnff', 'sandbox', '{"method": "card", "account": "lantern"}', 'Paper Tides · Screen 1 · 2126-12-10 00:12 · D1', 4705, 'CNY', 'closed', 'ref-izawtitsdw7yeryeuo5lcx5tvq', '', '{"url": "https://pay.example/izawtitsdw7yeryeuo5lcx5tvq", "type": "redirect"}', 0, '', NULL, NULL, NULL, NULL, '2026-12-31 16:12:35.469179+00', '2026-12-31 16:12:35.481017+00', '2026-12-31 16:14:35.481017+00', NULL, '2026-12-31 16:12:35.475313+00', NULL, NULL, 3, NULL, NULL),
	('wwsjofychofon3ooyxkapog3hq', 'mw3n64w4zxqx6yzc5kewtavocg', 'sandbox', '{"method": "card", "account": "lantern"}', 'Paper Tides · Screen 1 · 2126-12-10 00:12 · E1', 4705, 'CNY', 'closed', 'ref-wwsjofychofon3ooyxkapog3hq', '', '{"url": "https://pay.example/wwsjofychofon3ooyxkapog3hq", "type": "redirect"}', 0, '', NULL, NULL, NULL, NULL, '2026-12-31 16:12:35.488183+00', '2026-12-31 16:12:35.493311+00', '2026-12-31 16:14:35.493311+00', NULL, '2026-12-31 16:12:35.490857+00', NULL, NULL, 3, NULL, NULL),
	('4vrnaoeiidsp47ejwjk23zuzo5', 'a6g2gbfonqzpmmowj757gdxihq', 'sandbox', '{"method": "card", "account": "lantern"}', 'Paper Tides · Screen 1 · 2126-12-10 00:12 · F1', 4705, 'CNY', 'paid', 'ref-4vrnaoeiidsp47ejwjk23zuzo5', 'txn-4vrnaoeiidsp47ejwjk23zuzo5', '{"url": "https://pay.example/4vrnaoeiidsp47ejwjk23zuzo5", "type": "redirect"}', 4705, 'CNY', '2026-12-31 16:12:35.509059+00', 'return', NULL, NULL, '2026-12-31 16:12:35.504921+00', '2026-12-31 16:12:35.509084+00', NULL, NULL, '2026-12-31 16:12:35.506713+00', NULL, NULL, 3, NULL, NULL);
INSERT INTO public.promo_codes VALUES
	('ljvcjs7fhg6e37azedzu4usfmy', 'ijdoj5m6zmp3i6zdgbdqmbki7r', 'TEN', 10, 0, NULL, NULL, NULL, '2026-12-31 16:12:30.885849+00', NULL, NULL),
	('fph5r5h6iigbjuuqu7ttdap4we1', 'ijdoj5m6zmp3i6zdgbdqmbki7r', '6G79-BBMB-RA8R', 0, 500, 1, NULL, NULL, '2026-12-31 16:12:32.079251+00', NULL, 'fph5r5h6iigbjuuqu7ttdap4we'),
	('fph5r5h6iigbjuuqu7ttdap4we2', 'ijdoj5m6zmp3i6zdgbdqmbki7r', 'ABMK-XXQC-31B7', 0, 500, 1, NULL, NULL, '2026-12-31 16:12:32.079251+00', NULL, 'fph5r5h6iigbjuuqu7ttdap4we');
INSERT INTO public.queue_places VALUES
	('afdhnehgjf5fovvyadgvrp6avm', 'sj5idpybygltjjj6qogazjn6mj', 1, '2026-12-31 16:12:31.027763+00', '2026-12-31 16:22:31.027763+00');
INSERT INTO public.receipt_counters VALUES
	('ijdoj5m6zmp3i6zdgbdqmbki7r', 23);
INSERT INTO public.receipts VALUES
	('ijdoj5m6zmp3i6zdgbdqmbki7r', 1, '9xc3qpvbpt0cbxj6b2facx7m2m', NULL, '2026-12-31 16:12:31.186345+00', '2026-12-31 16:12:31.106794+00', 8285, 470, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2026-12-31T16:57:31+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "A1", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 0, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "9xc3qpvbpt0cbxj6b2facx7m2m"}, {"tax": 191, "kind": "ticket", "seat": "A2", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 1125, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 191, "percent": "6"}], "amount": 3375, "ticket": 2, "discount": 1125, "position": 2, "seat_kind": "standard", "booking_id": "9xc3qpvbpt0cbxj6b2facx7m2m"}, {"tax": 12, "kind": "fee", "seat": "A1", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 3, "booking_id": "9xc3qpvbpt0cbxj6b2facx7m2m"}, {"tax": 12, "kind": "fee", "seat": "A2", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 2, "discount": 0, "position": 4, "booking_id": "9xc3qpvbpt0cbxj6b2facx7m2m"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 8285, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "842G-BPY4", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('ijdoj5m6zmp3i6zdgbdqmbki7r', 2, '04zcj5tk5hyhad7j55gf43007w', NULL, '2026-12-31 16:12:31.367241+00', '2026-12-31 16:12:31.335906+00', 43875, 2485, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2026-12-31T16:57:31+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "B1", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 0, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "04zcj5tk5hyhad7j55gf43007w"}, {"tax": 191, "kind": "ticket", "seat": "B2", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 1125, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 191, "percent": "6"}], "amount": 3375, "ticket": 2, "discount": 1125, "position": 2, "seat_kind": "standard", "booking_id": "04zcj5tk5hyhad7j55gf43007w"}, {"tax": 255, "kind": "ticket", "seat": "B3", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 0, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 3, "discount": 0, "position": 3, "seat_kind": "standard", "booking_id": "04zcj5tk5hyhad7j55gf43007w"}, {"tax": 191, "kind": "ticket", "seat": "B4", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 1125, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 191, "percent": "6"}], "amount": 3375, "ticket": 4, "discount": 1125, "position": 4, "seat_kind": "standard", "booking_id": "04zcj5tk5hyhad7j55gf43007w"}, {"tax": 255, "kind": "ticket", "seat": "B5", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 0, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 5, "discount": 0, "position": 5, "seat_kind": "standard", "booking_id": "04zcj5tk5hyhad7j55gf43007w"}, {"tax": 191, "kind": "ticket", "seat": "B6", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 1125, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 191, "percent": "6"}], "amount": 3375, "ticket": 6, "discount": 1125, "position": 6, "seat_kind": "standard", "booking_id": "04zcj5tk5hyhad7j55gf43007w"}, {"tax": 255, "kind": "ticket", "seat": "B7", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 0, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 7, "discount": 0, "position": 7, "seat_kind": "standard", "booking_id": "04zcj5tk5hyhad7j55gf43007w"}, {"tax": 191, "kind": "ticket", "seat": "B8", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 1125, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 191, "percent": "6"}], "amount": 3375, "ticket": 8, "discount": 1125, "position": 8, "seat_kind": "standard", "booking_id": "04zcj5tk5hyhad7j55gf43007w"}, {"tax": 255, "kind": "ticket", "seat": "B9", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 0, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 9, "discount": 0, "position": 9, "seat_kind": "standard", "booking_id": "04zcj5tk5hyhad7j55gf43007w"}, {"tax": 191, "kind": "ticket", "seat": "B10", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 1125, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 191, "percent": "6"}], "amount": 3375, "ticket": 10, "discount": 1125, "position": 10, "seat_kind": "standard", "booking_id": "04zcj5tk5hyhad7j55gf43007w"}, {"tax": 255, "kind": "ticket", "seat": "B11", "type": "adult", "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 11, "discount": 0, "position": 11, "seat_kind": "standard", "booking_id": "04zcj5tk5hyhad7j55gf43007w"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 43875, "points": 0, "tender": "card"}], "currency": "CNY", "reference": "F4YY-1C3S", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('ijdoj5m6zmp3i6zdgbdqmbki7r', 3, 'mcw6wxmr4fv1rck504tgy81rb4', NULL, '2026-12-31 16:12:31.623842+00', '2026-12-31 16:12:31.545714+00', 5000, 0, '{"lines": [{"tax": 0, "kind": "gift_card", "price": 5000, "amount": 5000, "discount": 0, "position": 1, "booking_id": "mcw6wxmr4fv1rck504tgy81rb4"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 5000, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "8JKG-87YJ", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('ijdoj5m6zmp3i6zdgbdqmbki7r', 4, 'f482sc9fxd0zgpdg7dexwgcp1g', NULL, '2026-12-31 16:12:31.859884+00', '2026-12-31 16:12:31.788208+00', 12990, 737, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-17T16:12:00+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "A1", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 0, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "f482sc9fxd0zgpdg7dexwgcp1g"}, {"tax": 191, "kind": "ticket", "seat": "A2", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 1125, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 191, "percent": "6"}], "amount": 3375, "ticket": 2, "discount": 1125, "position": 2, "seat_kind": "standard", "booking_id": "f482sc9fxd0zgpdg7dexwgcp1g"}, {"tax": 255, "kind": "ticket", "seat": "A3", "type": "adult", "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 3, "discount": 0, "position": 3, "seat_kind": "standard", "booking_id": "f482sc9fxd0zgpdg7dexwgcp1g"}, {"tax": 12, "kind": "fee", "seat": "A1", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 4, "booking_id": "f482sc9fxd0zgpdg7dexwgcp1g"}, {"tax": 12, "kind": "fee", "seat": "A2", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 2, "discount": 0, "position": 5, "booking_id": "f482sc9fxd0zgpdg7dexwgcp1g"}, {"tax": 12, "kind": "fee", "seat": "A3", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 3, "discount": 0, "position": 6, "booking_id": "f482sc9fxd0zgpdg7dexwgcp1g"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 200, "points": 20, "tender": "points"}, {"amount": 5000, "points": 0, "tender": "gift_card"}, {"amount": 7790, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "BS0D-RQST", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('ijdoj5m6zmp3i6zdgbdqmbki7r', 5, 'f482sc9fxd0zgpdg7dexwgcp1g', '6zcp30791wnzgdsx654nae6p9m', '2026-12-31 16:12:31.941455+00', '2026-12-31 16:12:31.886767+00', 4705, 267, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-17T16:12:00+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "A3", "type": "adult", "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 3, "discount": 0, "position": 3, "seat_kind": "standard", "booking_id": "f482sc9fxd0zgpdg7dexwgcp1g"}, {"tax": 12, "kind": "fee", "seat": "A3", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 3, "discount": 0, "position": 6, "booking_id": "f482sc9fxd0zgpdg7dexwgcp1g"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 4505, "points": 0, "tender": "gift_card"}, {"amount": 200, "points": 20, "tender": "points"}], "currency": "CNY", "reference": "BS0D-RQST", "time_zone": "Asia/Shanghai", "play_money": true, "refund_fee": 0, "sale_number": 4, "booking_fee_kept": 0}'),
	('ijdoj5m6zmp3i6zdgbdqmbki7r', 6, 'a5v48x5866j829c0tj7j5y3agc', NULL, '2026-12-31 16:12:32.136082+00', '2026-12-31 16:12:32.115441+00', 4205, 238, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-17T16:12:00+00:00"}, "lines": [{"tax": 226, "kind": "ticket", "seat": "A5", "type": "adult", "price": 4500, "taxes": [{"name": "VAT", "amount": 226, "percent": "6"}], "amount": 4000, "ticket": 1, "discount": 500, "position": 1, "seat_kind": "standard", "booking_id": "a5v48x5866j829c0tj7j5y3agc"}, {"tax": 12, "kind": "fee", "seat": "A5", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 2, "booking_id": "a5v48x5866j829c0tj7j5y3agc"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "company": {"name": "Acme Ltd", "tax_id": "GB123456789"}, "tenders": [{"amount": 4205, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "ZETM-QDW0", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('ijdoj5m6zmp3i6zdgbdqmbki7r', 7, 'p0kcvp1yrtf1g0xx1py5ej35pc', NULL, '2026-12-31 16:12:32.193343+00', '2026-12-31 16:12:32.161668+00', 4705, 267, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-17T16:12:00+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "B1", "type": "adult", "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "p0kcvp1yrtf1g0xx1py5ej35pc"}, {"tax": 12, "kind": "fee", "seat": "B1", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 2, "booking_id": "p0kcvp1yrtf1g0xx1py5ej35pc"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 4705, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "BF6S-PCG4", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('ijdoj5m6zmp3i6zdgbdqmbki7r', 8, 'p0kcvp1yrtf1g0xx1py5ej35pc', 'bu6luuoclnacj4kkrcd7o6wt7x', '2026-12-31 16:12:32.309932+00', '2026-12-31 16:12:32.29059+00', 4705, 267, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-17T16:12:00+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "B1", "type": "adult", "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "p0kcvp1yrtf1g0xx1py5ej35pc"}, {"tax": 12, "kind": "fee", "seat": "B1", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 2, "booking_id": "p0kcvp1yrtf1g0xx1py5ej35pc"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 4705, "points": 0, "tender": "exchange"}], "currency": "CNY", "reference": "BF6S-PCG4", "time_zone": "Asia/Shanghai", "play_money": true, "refund_fee": 0, "sale_number": 7, "booking_fee_kept": 0}'),
	('ijdoj5m6zmp3i6zdgbdqmbki7r', 9, '355ts9whq34ttv5wq7q77hw25m', NULL, '2026-12-31 16:12:32.310651+00', '2026-12-31 16:12:32.279212+00', 8285, 470, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-17T16:12:00+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "B2", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 0, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "355ts9whq34ttv5wq7q77hw25m"}, {"tax": 191, "kind": "ticket", "seat": "B3", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 1125, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 191, "percent": "6"}], "amount": 3375, "ticket": 2, "discount": 1125, "position": 2, "seat_kind": "standard", "booking_id": "355ts9whq34ttv5wq7q77hw25m"}, {"tax": 12, "kind": "fee", "seat": "B2", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 3, "booking_id": "355ts9whq34ttv5wq7q77hw25m"}, {"tax": 12, "kind": "fee", "seat": "B3", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 2, "discount": 0, "position": 4, "booking_id": "355ts9whq34ttv5wq7q77hw25m"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 4705, "points": 0, "tender": "exchange"}, {"amount": 3580, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "X6KS-4C5B", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('ijdoj5m6zmp3i6zdgbdqmbki7r', 14, 'ef6s4v643xeafznx9ccvcgygaw', NULL, '2026-12-31 16:12:32.778946+00', '2026-12-31 16:12:32.774322+00', 4500, 255, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-17T16:12:00+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "D1", "type": "adult", "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "ef6s4v643xeafznx9ccvcgygaw"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 4500, "points": 0, "tender": "card"}], "currency": "CNY", "reference": "N529-K6TT", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('ijdoj5m6zmp3i6zdgbdqmbki7r', 10, 'bjcybhew5xf9ejbyz84xk6vhzm', NULL, '2026-12-31 16:12:32.411033+00', '2026-12-31 16:12:32.394863+00', 4705, 267, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-17T16:12:00+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "C1", "type": "adult", "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "bjcybhew5xf9ejbyz84xk6vhzm"}, {"tax": 12, "kind": "fee", "seat": "C1", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 2, "booking_id": "bjcybhew5xf9ejbyz84xk6vhzm"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 4705, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "K1E5-6KXG", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('ijdoj5m6zmp3i6zdgbdqmbki7r', 11, 'bjcybhew5xf9ejbyz84xk6vhzm', 'xgb49f613mzjcnp75xmdbbs6qg', '2026-12-31 16:12:32.48232+00', '2026-12-31 16:12:32.453999+00', 500, 28, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-17T16:12:00+00:00"}, "lines": [{"tax": 27, "kind": "ticket", "seat": "C2", "type": "adult", "price": 478, "taxes": [{"name": "VAT", "amount": 27, "percent": "6"}], "amount": 478, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "bjcybhew5xf9ejbyz84xk6vhzm"}, {"tax": 1, "kind": "fee", "seat": "C2", "price": 22, "taxes": [{"name": "VAT", "amount": 1, "percent": "6"}], "amount": 22, "ticket": 1, "discount": 0, "position": 2, "booking_id": "bjcybhew5xf9ejbyz84xk6vhzm"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 500, "points": 0, "tender": "online"}], "currency": "CNY", "goodwill": true, "reference": "K1E5-6KXG", "time_zone": "Asia/Shanghai", "play_money": true, "refund_fee": 0, "sale_number": 10, "booking_fee_kept": 0}'),
	('ijdoj5m6zmp3i6zdgbdqmbki7r', 12, 'bjcybhew5xf9ejbyz84xk6vhzm', 'jqtvt17rdmndnajea8kahp46hm', '2026-12-31 16:12:32.516612+00', '2026-12-31 16:12:32.500691+00', 700, 40, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-17T16:12:00+00:00"}, "lines": [{"tax": 38, "kind": "ticket", "seat": "C2", "type": "adult", "price": 669, "taxes": [{"name": "VAT", "amount": 38, "percent": "6"}], "amount": 669, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "bjcybhew5xf9ejbyz84xk6vhzm"}, {"tax": 2, "kind": "fee", "seat": "C2", "price": 31, "taxes": [{"name": "VAT", "amount": 2, "percent": "6"}], "amount": 31, "ticket": 1, "discount": 0, "position": 2, "booking_id": "bjcybhew5xf9ejbyz84xk6vhzm"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 700, "points": 0, "tender": "gift_card"}], "currency": "CNY", "goodwill": true, "reference": "K1E5-6KXG", "time_zone": "Asia/Shanghai", "play_money": true, "refund_fee": 0, "sale_number": 10, "booking_fee_kept": 0}'),
	('ijdoj5m6zmp3i6zdgbdqmbki7r', 15, 'bcszyra4zby3a7xgsrd3vk57z8', NULL, '2026-12-31 16:12:32.948542+00', '2026-12-31 16:12:32.910552+00', 5660, 321, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-19T16:12:00+00:00"}, "lines": [{"tax": 170, "kind": "ticket", "seat": "~1", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 0, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}, "price": 3000, "taxes": [{"name": "VAT", "amount": 170, "percent": "6"}], "amount": 3000, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "bcszyra4zby3a7xgsrd3vk57z8"}, {"tax": 127, "kind": "ticket", "seat": "~2", "type": "child", "offer": {"name": "Second ticket for less", "amount": 750, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}, "price": 3000, "taxes": [{"name": "VAT", "amount": 127, "percent": "6"}], "amount": 2250, "ticket": 2, "discount": 750, "position": 2, "seat_kind": "standard", "booking_id": "bcszyra4zby3a7xgsrd3vk57z8"}, {"tax": 12, "kind": "fee", "seat": "~1", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 3, "booking_id": "bcszyra4zby3a7xgsrd3vk57z8"}, {"tax": 12, "kind": "fee", "seat": "~2", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 2, "discount": 0, "position": 4, "booking_id": "bcszyra4zby3a7xgsrd3vk57z8"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 5660, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "MWT4-ZQ5S", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('ijdoj5m6zmp3i6zdgbdqmbki7r', 16, 'cmh2rdkwaqrxhpzxr6fm17sxzm', NULL, '2026-12-31 16:12:33.064217+00', '2026-12-31 16:12:33.045093+00', 7880, 446, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-17T16:12:00+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "E1", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 0, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "cmh2rdkwaqrxhpzxr6fm17sxzm"}, {"tax": 191, "kind": "ticket", "seat": "E2", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 1125, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 191, "percent": "6"}], "amount": 3375, "ticket": 2, "discount": 1125, "position": 2, "seat_kind": "standard", "booking_id": "cmh2rdkwaqrxhpzxr6fm17sxzm"}, {"tax": 0, "kind": "rounding", "price": 5, "amount": 5, "discount": 0, "position": 3, "booking_id": "cmh2rdkwaqrxhpzxr6fm17sxzm"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 7880, "points": 0, "tender": "cash"}], "currency": "CNY", "reference": "ECAH-ZXHP", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('ijdoj5m6zmp3i6zdgbdqmbki7r', 17, 'cmh2rdkwaqrxhpzxr6fm17sxzm', 'wwk2wtzqvatb60nzktaa89zxmw', '2026-12-31 16:12:33.119323+00', '2026-12-31 16:12:33.071438+00', 3380, 191, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-17T16:12:00+00:00"}, "lines": [{"tax": 191, "kind": "ticket", "seat": "E2", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 1125, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 191, "percent": "6"}], "amount": 3375, "ticket": 2, "discount": 1125, "position": 2, "seat_kind": "standard", "booking_id": "cmh2rdkwaqrxhpzxr6fm17sxzm"}, {"tax": 0, "kind": "rounding", "price": 5, "amount": 5, "discount": 0, "position": 3, "booking_id": "cmh2rdkwaqrxhpzxr6fm17sxzm"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 3380, "points": 0, "tender": "cash"}], "currency": "CNY", "reference": "ECAH-ZXHP", "time_zone": "Asia/Shanghai", "play_money": true, "refund_fee": 0, "sale_number": 16, "booking_fee_kept": 0}'),
	('ijdoj5m6zmp3i6zdgbdqmbki7r', 13, 'w2rvcafkqspa56r9gcyn5g5efm', NULL, '2026-12-31 16:12:32.626705+00', '2026-12-31 16:12:32.562616+00', 4705, 267, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-17T16:12:00+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "C3", "type": "adult", "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "w2rvcafkqspa56r9gcyn5g5efm"}, {"tax": 12, "kind": "fee", "seat": "C3", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 2, "booking_id": "w2rvcafkqspa56r9gcyn5g5efm"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 4705, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "CBZB-4CY6", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('ijdoj5m6zmp3i6zdgbdqmbki7r', 18, '4dzgebgvfcf41fmywm12wbtjz8', NULL, '2026-12-31 16:12:33.634292+00', '2026-12-31 16:12:33.541658+00', 4705, 267, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-17T16:12:00+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "F3", "type": "adult", "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "4dzgebgvfcf41fmywm12wbtjz8"}, {"tax": 12, "kind": "fee", "seat": "F3", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 2, "booking_id": "4dzgebgvfcf41fmywm12wbtjz8"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 4705, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "KEMC-7HA5", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('ijdoj5m6zmp3i6zdgbdqmbki7r', 19, 'hi3pbb4vyiiem7xsghon4x5oez', NULL, '2026-12-31 16:12:35.310233+00', '2026-12-31 16:12:35.284421+00', 7497, 425, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-09T16:12:30+00:00"}, "lines": [{"tax": 229, "kind": "ticket", "seat": "G1", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 0, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 229, "percent": "6"}], "amount": 4050, "ticket": 1, "discount": 450, "position": 1, "seat_kind": "couple", "booking_id": "hi3pbb4vyiiem7xsghon4x5oez"}, {"tax": 172, "kind": "ticket", "seat": "G2", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 1125, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 172, "percent": "6"}], "amount": 3037, "ticket": 2, "discount": 1463, "position": 2, "seat_kind": "couple", "booking_id": "hi3pbb4vyiiem7xsghon4x5oez"}, {"tax": 12, "kind": "fee", "seat": "G1", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 3, "booking_id": "hi3pbb4vyiiem7xsghon4x5oez"}, {"tax": 12, "kind": "fee", "seat": "G2", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 2, "discount": 0, "position": 4, "booking_id": "hi3pbb4vyiiem7xsghon4x5oez"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 7497, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "RH2S-YKNG", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('ijdoj5m6zmp3i6zdgbdqmbki7r', 20, 'ic7ea2mu2wuklkxu564qskcb62', NULL, '2026-12-31 16:12:35.341438+00', '2026-12-31 16:12:35.316903+00', 8285, 470, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-09T16:12:30+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "B1", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 0, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "ic7ea2mu2wuklkxu564qskcb62"}, {"tax": 191, "kind": "ticket", "seat": "B2", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 1125, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 191, "percent": "6"}], "amount": 3375, "ticket": 2, "discount": 1125, "position": 2, "seat_kind": "standard", "booking_id": "ic7ea2mu2wuklkxu564qskcb62"}, {"tax": 12, "kind": "fee", "seat": "B1", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 3, "booking_id": "ic7ea2mu2wuklkxu564qskcb62"}, {"tax": 12, "kind": "fee", "seat": "B2", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 2, "discount": 0, "position": 4, "booking_id": "ic7ea2mu2wuklkxu564qskcb62"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 8285, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "NN9R-0GSE", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('ijdoj5m6zmp3i6zdgbdqmbki7r', 21, 'ic7ea2mu2wuklkxu564qskcb62', 'iek2axjbs2m4zjrocieg5ts2ll', '2026-12-31 16:12:35.369134+00', '2026-12-31 16:12:35.344078+00', 4705, 267, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-09T16:12:30+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "B1", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 0, "campaign_id": "fzd7wjfcqqmju7ibypzwv4feei"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "ic7ea2mu2wuklkxu564qskcb62"}, {"tax": 12, "kind": "fee", "seat": "B1", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 3, "booking_id": "ic7ea2mu2wuklkxu564qskcb62"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 4705, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "NN9R-0GSE", "time_zone": "Asia/Shanghai", "play_money": true, "refund_fee": 0, "sale_number": 20, "booking_fee_kept": 0}'),
	('ijdoj5m6zmp3i6zdgbdqmbki7r', 22, 'i7kavc5t7yyyhglpslqmsag4uz', NULL, '2026-12-31 16:12:35.398374+00', '2026-12-31 16:12:35.384824+00', 4705, 267, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-09T16:12:30+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "C1", "type": "adult", "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "i7kavc5t7yyyhglpslqmsag4uz"}, {"tax": 12, "kind": "fee", "seat": "C1", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 2, "booking_id": "i7kavc5t7yyyhglpslqmsag4uz"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 4705, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "3J8V-60W8", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('ijdoj5m6zmp3i6zdgbdqmbki7r', 23, 'i7kavc5t7yyyhglpslqmsag4uz', 'zkke4j3jfki5kcyz5tyql4jwpc', '2026-12-31 16:12:35.423198+00', '2026-12-31 16:12:35.4049+00', 4705, 267, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-09T16:12:30+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "C1", "type": "adult", "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "i7kavc5t7yyyhglpslqmsag4uz"}, {"tax": 12, "kind": "fee", "seat": "C1", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 2, "booking_id": "i7kavc5t7yyyhglpslqmsag4uz"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 4705, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "3J8V-60W8", "time_zone": "Asia/Shanghai", "play_money": true, "refund_fee": 0, "sale_number": 22, "booking_fee_kept": 0}');
INSERT INTO public.refund_lines VALUES
	('6zcp30791wnzgdsx654nae6p9m', 'f482sc9fxd0zgpdg7dexwgcp1g', 3, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]'),
	('6zcp30791wnzgdsx654nae6p9m', 'f482sc9fxd0zgpdg7dexwgcp1g', 6, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]'),
	('bu6luuoclnacj4kkrcd7o6wt7x', 'p0kcvp1yrtf1g0xx1py5ej35pc', 1, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]'),
	('bu6luuoclnacj4kkrcd7o6wt7x', 'p0kcvp1yrtf1g0xx1py5ej35pc', 2, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]'),
	('xgb49f613mzjcnp75xmdbbs6qg', 'bjcybhew5xf9ejbyz84xk6vhzm', 1, 478, 27, '[{"name": "VAT", "amount": 27, "percent": "6"}]'),
	('xgb49f613mzjcnp75xmdbbs6qg', 'bjcybhew5xf9ejbyz84xk6vhzm', 2, 22, 1, '[{"name": "VAT", "amount": 1, "percent": "6"}]'),
	('jqtvt17rdmndnajea8kahp46hm', 'bjcybhew5xf9ejbyz84xk6vhzm', 1, 669, 38, '[{"name": "VAT", "amount": 38, "percent": "6"}]'),
	('jqtvt17rdmndnajea8kahp46hm', 'bjcybhew5xf9ejbyz84xk6vhzm', 2, 31, 2, '[{"name": "VAT", "amount": 2, "percent": "6"}]'),
	('wwk2wtzqvatb60nzktaa89zxmw', 'cmh2rdkwaqrxhpzxr6fm17sxzm', 2, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]'),
	('wwk2wtzqvatb60nzktaa89zxmw', 'cmh2rdkwaqrxhpzxr6fm17sxzm', 3, 5, 0, NULL),
	('iek2axjbs2m4zjrocieg5ts2ll', 'ic7ea2mu2wuklkxu564qskcb62', 1, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]'),
	('iek2axjbs2m4zjrocieg5ts2ll', 'ic7ea2mu2wuklkxu564qskcb62', 3, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]'),
	('zkke4j3jfki5kcyz5tyql4jwpc', 'i7kavc5t7yyyhglpslqmsag4uz', 1, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]'),
	('zkke4j3jfki5kcyz5tyql4jwpc', 'i7kavc5t7yyyhglpslqmsag4uz', 2, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]');
INSERT INTO public.refunds VALUES
	('owrw4gx4xs5qy2wrpcklhdp7gh', 'f482sc9fxd0zgpdg7dexwgcp1g', NULL, 200, 0, '{}', 'customer', 'succeeded', '', 'owrw4gx4xs5qy2wrpcklhdp7gh', '', false, '', NULL, NULL, '2026-12-31 16:12:31.886767+00', '2026-12-31 16:12:31.886767+00', NULL, NULL, NULL, NULL, 2, '6zcp30791wnzgdsx654nae6p9m', '5wzjzc2abdsxmqibtrrmnxt4jr', 'kbjpknbay2piqgoe44sdldpmin', 20, 0, 0, false, NULL, NULL, NULL, NULL, false),
	('6zcp30791wnzgdsx654nae6p9m', 'f482sc9fxd0zgpdg7dexwgcp1g', NULL, 4505, 0, '{A3}', 'customer', 'succeeded', 'sk2zj9yp7ksjx13x59kk8jk8e0', '6zcp30791wnzgdsx654nae6p9m', '', false, '', NULL, NULL, '2026-12-31 16:12:31.886767+00', '2026-12-31 16:12:31.886767+00', NULL, NULL, NULL, NULL, 2, NULL, 'nz5q4gde2znqicoyhv7umkltw2', 'ue56bg4g2ursh423v2aap77rsv', 0, 0, 0, false, NULL, NULL, NULL, NULL, false),
	('bu6luuoclnacj4kkrcd7o6wt7x', 'p0kcvp1yrtf1g0xx1py5ej35pc', '2egnfeo6m26wht2p75jd6ugj5w', 0, 0, '{B1}', 'exchanged', 'succeeded', '', 'bu6luuoclnacj4kkrcd7o6wt7x', '', false, '', NULL, NULL, '2026-12-31 16:12:32.29059+00', '2026-12-31 16:12:32.29059+00', NULL, NULL, NULL, NULL, 2, NULL, NULL, NULL, 0, 0, 4705, false, NULL, NULL, NULL, NULL, false),
	('ohxd23ywaymr7jinwizjsbca7d', 'a6g2gbfonqzpmmowj757gdxihq', '4vrnaoeiidsp47ejwjk23zuzo5', 4705, 0, '{}', 'late_payment', 'failed', '', 'ohxd23ywaymr7jinwizjsbca7d', '', false, '', 'The refund failed. The card is closed.', '2026-12-31 16:12:35.517124+00', '2026-12-31 16:12:35.509084+00', NULL, NULL, 'refund_failed', '2026-12-31 16:12:35.517124+00', NULL, 2, NULL, NULL, NULL, 0, 0, 0, false, NULL, NULL, NULL, NULL, false),
	('jqtvt17rdmndnajea8kahp46hm', 'bjcybhew5xf9ejbyz84xk6vhzm', NULL, 700, 0, '{}', 'goodwill', 'succeeded', 'px7tnavc9tzrtrv1b02y4my4tr', 'jqtvt17rdmndnajea8kahp46hm', '', false, '', NULL, NULL, '2026-12-31 16:12:32.500691+00', '2026-12-31 16:12:32.500691+00', NULL, NULL, NULL, NULL, 2, NULL, 'mglvv2ohtmpmfiiubb6ymr3m5g', '7ngnpvm6ouetfkvuici7upkfow', 0, 0, 0, false, NULL, NULL, 'A long queue', 'admin-token', true),
	('xgb49f613mzjcnp75xmdbbs6qg', 'bjcybhew5xf9ejbyz84xk6vhzm', 'mglvv2ohtmpmfiiubb6ymr3m5g', 500, 0, '{}', 'goodwill', 'succeeded', 'qdn2g9dd9py44arbg8xdnk7f70', 'xgb49f613mzjcnp75xmdbbs6qg', 'xgb49f613mzjcnp75xmdbbs6qg', false, '', NULL, NULL, '2026-12-31 16:12:32.453999+00', '2026-12-31 16:12:32.527213+00', '2026-12-31 16:14:32.527213+00', NULL, '2026-12-31 16:12:32.527213+00', NULL, 2, NULL, 'mglvv2ohtmpmfiiubb6ymr3m5g', NULL, 0, 0, 0, false, NULL, NULL, 'The sound failed', 'admin-token', false),
	('wwk2wtzqvatb60nzktaa89zxmw', 'cmh2rdkwaqrxhpzxr6fm17sxzm', 'prycgi62lyfocaipr7w2sa6cmq', 3380, 0, '{E2}', 'staff', 'succeeded', 'kek7ftacwrsad539ryzktvqj54', 'wwk2wtzqvatb60nzktaa89zxmw', '', true, '', NULL, NULL, '2026-12-31 16:12:33.071438+00', '2026-12-31 16:12:33.071438+00', NULL, NULL, NULL, NULL, 2, NULL, 'prycgi62lyfocaipr7w2sa6cmq', NULL, 0, 0, 0, false, 'admin-token', 'f7dzpy42h5wilfpb7jbgf6ngai', NULL, NULL, false),
	('iek2axjbs2m4zjrocieg5ts2ll', 'ic7ea2mu2wuklkxu564qskcb62', 'glcd3qkvrgnu7j5y5kxbfmgl3u', 4705, 0, '{B1}', 'staff', 'pending', 'y6svsy6w676cpptwawx5nn1524', 'iek2axjbs2m4zjrocieg5ts2ll', '', false, '', NULL, NULL, '2026-12-31 16:12:35.344078+00', NULL, NULL, NULL, NULL, NULL, 1, NULL, 'glcd3qkvrgnu7j5y5kxbfmgl3u', NULL, 0, 0, 0, false, NULL, NULL, NULL, NULL, false),
	('zkke4j3jfki5kcyz5tyql4jwpc', 'i7kavc5t7yyyhglpslqmsag4uz', 'nt6us7xmlb74znpcjvoahofkgm', 4705, 0, '{C1}', 'staff', 'succeeded', 'qzhat322ws67198q77j9e2yx7r', 'zkke4j3jfki5kcyz5tyql4jwpc', '', false, '', NULL, NULL, '2026-12-31 16:12:35.4049+00', '2026-12-31 16:12:35.426897+00', '2026-12-31 16:14:35.426897+00', NULL, '2026-12-31 16:12:35.426897+00', NULL, 2, NULL, 'nt6us7xmlb74znpcjvoahofkgm', NULL, 0, 0, 0, false, NULL, NULL, NULL, NULL, false);
INSERT INTO public.reversals VALUES
	('lz45nyiitxddbx55v3kc3lpiri', 'w2rvcafkqspa56r9gcyn5g5efm', 'loepc3m7vqdo7vvpvf47f4vwvm', 'reversal1', 'dispute', 4705, 'resolved', 'Accepted', '2026-12-31 16:12:32.694621+00', 'lost', '2026-12-31 16:12:32.694621+00', NULL);
INSERT INTO public.sandbox_account VALUES
	(true, '8f991c09-14fb-4842-8836-ab82b2efca1e73f9bbf3-6931-4fa1-b7a5-7322ab69b3d5', '{}', 0);
INSERT INTO public.sandbox_payments VALUES
	('qjriypzdw2tlbim54sqvzcq5yd', 'paid', 8285, 'CNY', 'Paper Tides · Screen 1 · 2027-01-01 00:57 · A1, A2', 'http://127.0.0.1:17828/bookings/9xc3qpvbpt0cbxj6b2facx7m2m', '2026-12-31 16:20:31.05649+00', 8285, '2026-12-31 16:12:31.106794+00', 0, false),
	('oy6lvl5cg4zdyi2d6jgvncnagt', 'paid', 5000, 'CNY', 'Gift card · Lantern', 'http://127.0.0.1:17828/bookings/mcw6wxmr4fv1rck504tgy81rb4', '2026-12-31 16:20:31.446373+00', 5000, '2026-12-31 16:12:31.545714+00', 0, false),
	('bbzublnmkdvydfbyw5g3jojmht', 'paid', 7790, 'CNY', 'Paper Tides · Screen 1 · 2126-12-18 00:12 · A1, A2, A3', 'http://127.0.0.1:17828/bookings/f482sc9fxd0zgpdg7dexwgcp1g', '2026-12-31 16:20:31.738623+00', 7790, '2026-12-31 16:12:31.788208+00', 0, false),
	('c4sv4b7ghxs2icmw7i2oqbi5ig', 'open', 2605, 'CNY', 'Paper Tides · Screen 1 · 2126-12-18 00:12 · A4', 'http://127.0.0.1:17828/bookings/4swqbavkmcbdjgn79dz9hpvmkc', '2026-12-31 16:20:32.024882+00', 0, NULL, 0, false),
	('34a2wb2vdeu7iec7ir5ty747ix', 'open', 5000, 'CNY', 'Gift card · Lantern', 'http://127.0.0.1:17828/bookings/xva3p8v1mwk7v1y0h6wz0qr6r4', '2026-12-31 16:20:32.044216+00', 0, NULL, 0, false),
	('7rdjgfhuyxkiun2kvkv4lzmy76', 'paid', 4205, 'CNY', 'Paper Tides · Screen 1 · 2126-12-18 00:12 · A5', 'http://127.0.0.1:17828/bookings/a5v48x5866j829c0tj7j5y3agc', '2026-12-31 16:20:32.102471+00', 4205, '2026-12-31 16:12:32.115441+00', 0, false),
	('2egnfeo6m26wht2p75jd6ugj5w', 'paid', 4705, 'CNY', 'Paper Tides · Screen 1 · 2126-12-18 00:12 · B1', 'http://127.0.0.1:17828/bookings/p0kcvp1yrtf1g0xx1py5ej35pc', '2026-12-31 16:20:32.15394+00', 4705, '2026-12-31 16:12:32.161668+00', 0, false),
	('zdieihq4v7dgqm4uhgw7wdbc36', 'paid', 3580, 'CNY', 'Paper Tides · Screen 1 · 2126-12-18 00:12 · B2, B3', 'http://127.0.0.1:17828/bookings/355ts9whq34ttv5wq7q77hw25m', '2026-12-31 16:20:32.24812+00', 3580, '2026-12-31 16:12:32.279212+00', 0, false),
	('4cutaooxstqr3kuuxajb63smri', 'open', 3580, 'CNY', 'Paper Tides · Screen 1 · 2126-12-18 00:12 · B3, B4, B5', 'http://127.0.0.1:17828/bookings/bw328drwjyh8ptmn3x045skshc', '2026-12-31 16:20:32.353107+00', 0, NULL, 0, false),
	('mglvv2ohtmpmfiiubb6ymr3m5g', 'paid', 4705, 'CNY', 'Paper Tides · Screen 1 · 2126-12-18 00:12 · C1', 'http://127.0.0.1:17828/bookings/bjcybhew5xf9ejbyz84xk6vhzm', '2026-12-31 16:20:32.38751+00', 4705, '2026-12-31 16:12:32.394863+00', 500, false),
	('loepc3m7vqdo7vvpvf47f4vwvm', 'paid', 4705, 'CNY', 'Paper Tides · Screen 1 · 2126-12-18 00:12 · C3', 'http://127.0.0.1:17828/bookings/w2rvcafkqspa56r9gcyn5g5efm', '2026-12-31 16:20:32.542993+00', 4705, '2026-12-31 16:12:32.562616+00', 0, false),
	('ux676pgxavwiancsqu2qv5zm6z', 'paid', 5660, 'CNY', 'Paper Tides · Screen 1 · 2126-12-20 00:12 · × 2', 'http://127.0.0.1:17828/bookings/bcszyra4zby3a7xgsrd3vk57z8', '2026-12-31 16:20:32.876421+00', 5660, '2026-12-31 16:12:32.910552+00', 0, false),
	('d6xi3rmqlh3jxf46zfqdlz7no3', 'paid', 4705, 'CNY', 'Paper Tides · Screen 1 · 2126-12-18 00:12 · F3', 'http://127.0.0.1:17828/bookings/4dzgebgvfcf41fmywm12wbtjz8', '2026-12-31 16:20:33.511238+00', 4705, '2026-12-31 16:12:33.541658+00', 0, false);
INSERT INTO public.sandbox_refunds VALUES
	('xgb49f613mzjcnp75xmdbbs6qg', 'mglvv2ohtmpmfiiubb6ymr3m5g', 500, 'succeeded');
INSERT INTO public.sandbox_reversals OVERRIDING SYSTEM VALUE VALUES
	(1, 'loepc3m7vqdo7vvpvf47f4vwvm', 'dispute', 4705);
INSERT INTO public.scans VALUES
	('dckmx272k2esa74kuuiqkf6udu', 'admin-token', 'east-1', '{"refusal": null, "check_in": {"seat": "A1", "type": "adult", "movie": "Paper Tides", "screen": "Screen 1", "status": "used", "show_id": "ypm35oufij23iq6o465xbu64jz", "used_at": "2027-01-01T00:12:31.205623+08:00", "used_by": "admin-token", "reference": "842G-BPY4", "starts_at": "2027-01-01T00:57:31+08:00", "ticket_id": "dckmx272k2esa74kuuiqkf6udu", "age_rating": "", "booking_id": "9xc3qpvbpt0cbxj6b2facx7m2m", "used_by_name": "Admin token"}}', NULL);
INSERT INTO public.screens VALUES
	('4ekzxewv2nlrfoll2345e47lwx', 'ijdoj5m6zmp3i6zdgbdqmbki7r', 'Screen 1', '[{"label": "A", "seats": "SSSSSSSSSSSS"}, {"label": "B", "seats": "SSSSSSSSSSSS"}, {"label": "C", "seats": "SSSSSSSSSSSS"}, {"label": "D", "seats": "SSSSSSSSSSSS"}, {"label": "E", "seats": "SSSSSSSSSSSS"}, {"label": "F", "seats": "SSSSSSSSSSSS"}, {"label": "G", "seats": "CCCC"}]', '2026-12-31 16:12:30.681874+00', NULL, '[]', 0);
INSERT INTO public.seats VALUES
	('4ekzxewv2nlrfoll2345e47lwx', 'A1', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'A2', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'A3', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'A4', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'A5', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'A6', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'A7', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'A8', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'A9', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'A10', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'A11', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'A12', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'B1', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'B2', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'B3', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'B4', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'B5', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'B6', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'B7', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'B8', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'B9', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'B10', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'B11', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'B12', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'C1', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'C2', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'C3', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'C4', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'C5', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'C6', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'C7', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'C8', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'C9', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'C10', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'C11', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'C12', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'D1', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'D2', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'D3', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'D4', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'D5', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'D6', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'D7', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'D8', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'D9', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'D10', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'D11', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'D12', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'E1', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'E2', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'E3', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'E4', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'E5', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'E6', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'E7', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'E8', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'E9', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'E10', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'E11', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'E12', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'F1', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'F2', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'F3', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'F4', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'F5', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'F6', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'F7', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'F8', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'F9', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'F10', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'F11', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'F12', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'G1', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'G2', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'G3', false),
	('4ekzxewv2nlrfoll2345e47lwx', 'G4', false);
INSERT INTO public.shifts VALUES
	('f7dzpy42h5wilfpb7jbgf6ngai', 'ijdoj5m6zmp3i6zdgbdqmbki7r', 'admin-token', 'CNY', 5000, '2026-12-31 16:12:32.965414+00', '2026-12-31 16:12:33.218953+00', 'admin-token', 7500, 7400, 0, NULL, '', '389fa88342974f45572a4e98ac20991c1a352eedc66d013088c747c0e67ce771'),
	('hf7ngfrf2ercf7sj65dossl4jx', 'ijdoj5m6zmp3i6zdgbdqmbki7r', 'admin-token', 'CNY', 3000, '2026-12-31 16:12:33.245863+00', NULL, NULL, NULL, NULL, NULL, NULL, '', NULL);
INSERT INTO public.show_seats VALUES
	('j67gemdlksfdxqo4lhwsnvy56g', 'A10', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'A11', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'A12', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'A3', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'A4', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'A5', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'A6', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'A7', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'A8', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'A9', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'B10', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'B11', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'B12', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'B3', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'B4', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'B5', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'B6', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'B7', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'B8', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'B9', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'C10', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'C11', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'C12', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'C2', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'C3', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'C4', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'C5', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'C6', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'C7', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'C8', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'C9', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'D10', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'D11', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'D12', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'D2', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'D3', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'D4', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'D5', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'D6', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'D7', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'D8', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'D9', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'E10', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'E11', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'E12', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'E2', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'E3', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'E4', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'E5', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'E6', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'E7', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'E8', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'E9', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'F10', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'F11', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'F12', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'F2', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'F3', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'F4', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'F5', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'F6', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'F7', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'F8', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'F9', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'G3', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'A1', 'held', 'wwfjth3klpmmkhruzcfz2cbkor', '2076-12-18 16:12:35.257231+00', false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'A2', 'held', 'wwfjth3klpmmkhruzcfz2cbkor', '2076-12-18 16:12:35.257231+00', false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'B1', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'C1', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'G1', 'sold', 'hi3pbb4vyiiem7xsghon4x5oez', NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'G2', 'sold', 'hi3pbb4vyiiem7xsghon4x5oez', NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'E1', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'B2', 'sold', 'ic7ea2mu2wuklkxu564qskcb62', NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'D1', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'F1', 'available', NULL, NULL, false, false),
	('j67gemdlksfdxqo4lhwsnvy56g', 'G4', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'A10', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'A11', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'A12', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'A6', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'A7', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'A8', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'A9', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'B10', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'B11', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'B12', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'B6', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'B7', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'B8', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'B9', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'C10', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'C11', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'C12', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'C4', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'C5', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'C6', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'C7', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'C8', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'C9', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'D10', 'available', NULL, NULL, false, false);
INSERT INTO public.show_seats VALUES
	('i3pzbvkjgda36y73xs76xod3c6', 'D11', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'D12', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'D2', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'D3', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'D4', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'D5', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'D6', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'D7', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'D8', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'D9', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'E10', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'E11', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'E12', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'E3', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'E4', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'E5', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'E6', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'E7', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'E8', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'E9', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'F10', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'F11', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'F12', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'F4', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'F5', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'F6', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'F7', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'F8', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'F9', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'G1', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'G2', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'A3', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'A1', 'sold', 'f482sc9fxd0zgpdg7dexwgcp1g', NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'A2', 'sold', 'f482sc9fxd0zgpdg7dexwgcp1g', NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'A5', 'sold', 'a5v48x5866j829c0tj7j5y3agc', NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'C1', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'B1', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'B2', 'sold', '355ts9whq34ttv5wq7q77hw25m', NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'B3', 'sold', '355ts9whq34ttv5wq7q77hw25m', NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'E2', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'C2', 'sold', 'bjcybhew5xf9ejbyz84xk6vhzm', NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'C3', 'sold', 'w2rvcafkqspa56r9gcyn5g5efm', NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'D1', 'sold', 'ef6s4v643xeafznx9ccvcgygaw', NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'F1', 'held', 'wsx8k2fdp98msg5bfw919rvqdm', '2076-12-18 16:00:00+00', false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'E1', 'sold', 'cmh2rdkwaqrxhpzxr6fm17sxzm', NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'F2', 'held', 'wsx8k2fdp98msg5bfw919rvqdm', '2076-12-18 16:00:00+00', false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'A4', 'held', '4swqbavkmcbdjgn79dz9hpvmkc', '2076-12-18 16:20:32.024882+00', false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'F3', 'sold', '4dzgebgvfcf41fmywm12wbtjz8', NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'B4', 'held', 'bw328drwjyh8ptmn3x045skshc', '2076-12-18 16:20:32.353107+00', false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'B5', 'held', 'bw328drwjyh8ptmn3x045skshc', '2076-12-18 16:20:32.353107+00', false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'G3', 'available', NULL, NULL, false, false),
	('i3pzbvkjgda36y73xs76xod3c6', 'G4', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'A10', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'A11', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'A12', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'A2', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'A3', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'A4', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'A5', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'A6', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'A7', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'A8', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'A9', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'B1', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'B10', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'B11', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'B12', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'B2', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'B3', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'B4', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'B5', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'B6', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'B7', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'B8', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'B9', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'C1', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'C10', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'C11', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'C12', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'C2', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'C3', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'C4', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'C5', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'C6', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'C7', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'C8', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'C9', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'D1', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'D10', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'D11', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'D12', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'D2', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'D3', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'D4', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'D5', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'D6', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'D7', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'D8', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'D9', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'E1', 'available', NULL, NULL, false, false);
INSERT INTO public.show_seats VALUES
	('afdhnehgjf5fovvyadgvrp6avm', 'E10', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'E11', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'E12', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'E2', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'E3', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'E4', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'E5', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'E6', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'E7', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'E8', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'E9', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'F1', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'F10', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'F11', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'F12', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'F2', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'F3', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'F4', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'F5', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'F6', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'F7', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'F8', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'F9', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'G1', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'A1', 'blocked', NULL, NULL, true, true),
	('afdhnehgjf5fovvyadgvrp6avm', 'G2', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'G3', 'available', NULL, NULL, false, false),
	('afdhnehgjf5fovvyadgvrp6avm', 'G4', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'A10', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'A11', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'A12', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'A3', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'A4', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'A5', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'A6', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'A7', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'A8', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'A9', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'B12', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'C1', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'C10', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'C11', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'C12', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'C2', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'C3', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'C4', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'C5', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'C6', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'C7', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'C8', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'C9', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'D1', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'D10', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'D11', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'D12', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'D2', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'D3', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'D4', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'D5', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'D6', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'D7', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'D8', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'D9', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'E1', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'E10', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'E11', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'E12', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'E2', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'E3', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'E4', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'E5', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'E6', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'E7', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'E8', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'E9', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'F1', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'F10', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'F11', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'F12', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'F2', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'F3', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'F4', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'F5', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'F6', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'F7', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'F8', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'F9', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'A1', 'sold', '9xc3qpvbpt0cbxj6b2facx7m2m', NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'A2', 'sold', '9xc3qpvbpt0cbxj6b2facx7m2m', NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'B1', 'sold', '04zcj5tk5hyhad7j55gf43007w', NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'B10', 'sold', '04zcj5tk5hyhad7j55gf43007w', NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'B11', 'sold', '04zcj5tk5hyhad7j55gf43007w', NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'B2', 'sold', '04zcj5tk5hyhad7j55gf43007w', NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'B3', 'sold', '04zcj5tk5hyhad7j55gf43007w', NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'B4', 'sold', '04zcj5tk5hyhad7j55gf43007w', NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'B5', 'sold', '04zcj5tk5hyhad7j55gf43007w', NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'B6', 'sold', '04zcj5tk5hyhad7j55gf43007w', NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'B7', 'sold', '04zcj5tk5hyhad7j55gf43007w', NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'B8', 'sold', '04zcj5tk5hyhad7j55gf43007w', NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'B9', 'sold', '04zcj5tk5hyhad7j55gf43007w', NULL, false, false);
INSERT INTO public.show_seats VALUES
	('ypm35oufij23iq6o465xbu64jz', 'G1', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'G2', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'G3', 'available', NULL, NULL, false, false),
	('ypm35oufij23iq6o465xbu64jz', 'G4', 'available', NULL, NULL, false, false),
	('rnyfiir3uoaiapv3uwei47uwkz', '~3', 'available', NULL, NULL, false, false),
	('rnyfiir3uoaiapv3uwei47uwkz', '~4', 'available', NULL, NULL, false, false),
	('rnyfiir3uoaiapv3uwei47uwkz', '~5', 'available', NULL, NULL, false, false),
	('rnyfiir3uoaiapv3uwei47uwkz', '~6', 'available', NULL, NULL, false, false),
	('rnyfiir3uoaiapv3uwei47uwkz', '~1', 'sold', 'bcszyra4zby3a7xgsrd3vk57z8', NULL, false, false),
	('rnyfiir3uoaiapv3uwei47uwkz', '~2', 'sold', 'bcszyra4zby3a7xgsrd3vk57z8', NULL, false, false);
INSERT INTO public.shows VALUES
	('j67gemdlksfdxqo4lhwsnvy56g', 'q4rwhicxls2khcpevmopfcgwk3', '4ekzxewv2nlrfoll2345e47lwx', 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2126-12-09 16:12:30+00', '2126-12-09 17:52:30+00', '2126-12-09 17:52:30+00', 4500, '', '', NULL, 'scheduled', '', NULL, '2026-12-31 16:12:30.691292+00', 1, 0, '[]', '{}', 0),
	('i3pzbvkjgda36y73xs76xod3c6', 'q4rwhicxls2khcpevmopfcgwk3', '4ekzxewv2nlrfoll2345e47lwx', 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2126-12-17 16:12:00+00', '2126-12-17 17:52:00+00', '2126-12-17 17:52:00+00', 4500, '', '', NULL, 'scheduled', '', NULL, '2026-12-31 16:12:30.7171+00', 0, 0, '[]', '{}', 0),
	('afdhnehgjf5fovvyadgvrp6avm', 'q4rwhicxls2khcpevmopfcgwk3', '4ekzxewv2nlrfoll2345e47lwx', 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2126-12-18 16:12:00+00', '2126-12-18 17:52:00+00', '2126-12-18 17:52:00+00', 4500, '', '', NULL, 'scheduled', '', NULL, '2026-12-31 16:12:31.001772+00', 0, 0, '[]', '{}', 0),
	('ypm35oufij23iq6o465xbu64jz', 'q4rwhicxls2khcpevmopfcgwk3', '4ekzxewv2nlrfoll2345e47lwx', 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2026-12-01 16:57:31+00', '2026-12-01 18:37:31+00', '2026-12-01 18:37:31+00', 4500, '', '', NULL, 'scheduled', '', NULL, '2026-12-31 16:12:31.029786+00', 1, 0, '[]', '{}', 0),
	('rnyfiir3uoaiapv3uwei47uwkz', 'q4rwhicxls2khcpevmopfcgwk3', '4ekzxewv2nlrfoll2345e47lwx', 'ijdoj5m6zmp3i6zdgbdqmbki7r', '2126-12-19 16:12:00+00', '2126-12-19 18:07:00+00', '2126-12-19 18:07:00+00', 3000, '', '', NULL, 'scheduled', '', NULL, '2026-12-31 16:12:32.795666+00', 0, 15, '[]', '{}', 6);
INSERT INTO public.tenders VALUES
	('qjriypzdw2tlbim54sqvzcq5yd', '9xc3qpvbpt0cbxj6b2facx7m2m', 'payment', 8285, 0, 'qjriypzdw2tlbim54sqvzcq5yd', NULL, NULL),
	('ggbzzv2wrzeqvxcpvkjofuky5r', '04zcj5tk5hyhad7j55gf43007w', 'payment', 43875, 0, 'ggbzzv2wrzeqvxcpvkjofuky5r', NULL, NULL),
	('oy6lvl5cg4zdyi2d6jgvncnagt', 'mcw6wxmr4fv1rck504tgy81rb4', 'payment', 5000, 0, 'oy6lvl5cg4zdyi2d6jgvncnagt', NULL, NULL),
	('5wzjzc2abdsxmqibtrrmnxt4jr', 'f482sc9fxd0zgpdg7dexwgcp1g', 'points', 200, 20, NULL, 'kbjpknbay2piqgoe44sdldpmin', NULL),
	('nz5q4gde2znqicoyhv7umkltw2', 'f482sc9fxd0zgpdg7dexwgcp1g', 'gift_card', 5000, 0, NULL, 'ue56bg4g2ursh423v2aap77rsv', NULL),
	('bbzublnmkdvydfbyw5g3jojmht', 'f482sc9fxd0zgpdg7dexwgcp1g', 'payment', 7790, 0, 'bbzublnmkdvydfbyw5g3jojmht', NULL, NULL),
	('vu7f3zfqkqlo3ywpm33grwsilj', '4swqbavkmcbdjgn79dz9hpvmkc', 'points', 100, 10, NULL, 'kbjpknbay2piqgoe44sdldpmin', NULL),
	('ryauglcg5qxbyow7zfhvyrfp6z', '4swqbavkmcbdjgn79dz9hpvmkc', 'gift_card', 2000, 0, NULL, 'mn6lnv4qtel3pcqcw2osazxqxe', NULL),
	('7rdjgfhuyxkiun2kvkv4lzmy76', 'a5v48x5866j829c0tj7j5y3agc', 'payment', 4205, 0, '7rdjgfhuyxkiun2kvkv4lzmy76', NULL, NULL),
	('2egnfeo6m26wht2p75jd6ugj5w', 'p0kcvp1yrtf1g0xx1py5ej35pc', 'payment', 4705, 0, '2egnfeo6m26wht2p75jd6ugj5w', NULL, NULL),
	('tabexu5fnhg4cwzt7f5adq3oku', '355ts9whq34ttv5wq7q77hw25m', 'payment', 4705, 0, '2egnfeo6m26wht2p75jd6ugj5w', NULL, '2egnfeo6m26wht2p75jd6ugj5w'),
	('zdieihq4v7dgqm4uhgw7wdbc36', '355ts9whq34ttv5wq7q77hw25m', 'payment', 3580, 0, 'zdieihq4v7dgqm4uhgw7wdbc36', NULL, NULL),
	('z4nlx5s2rd7dhfbb67632nf5zx', 'bw328drwjyh8ptmn3x045skshc', 'payment', 4705, 0, '2egnfeo6m26wht2p75jd6ugj5w', NULL, 'tabexu5fnhg4cwzt7f5adq3oku'),
	('z5inrhwx4do2qar6ux4eaprziw', 'bw328drwjyh8ptmn3x045skshc', 'payment', 3580, 0, 'zdieihq4v7dgqm4uhgw7wdbc36', NULL, 'zdieihq4v7dgqm4uhgw7wdbc36'),
	('mglvv2ohtmpmfiiubb6ymr3m5g', 'bjcybhew5xf9ejbyz84xk6vhzm', 'payment', 4705, 0, 'mglvv2ohtmpmfiiubb6ymr3m5g', NULL, NULL),
	('loepc3m7vqdo7vvpvf47f4vwvm', 'w2rvcafkqspa56r9gcyn5g5efm', 'payment', 4705, 0, 'loepc3m7vqdo7vvpvf47f4vwvm', NULL, NULL),
	('53slggw6ghavdc6xr46en7rsz2', 'ef6s4v643xeafznx9ccvcgygaw', 'payment', 4500, 0, '53slggw6ghavdc6xr46en7rsz2', NULL, NULL),
	('ux676pgxavwiancsqu2qv5zm6z', 'bcszyra4zby3a7xgsrd3vk57z8', 'payment', 5660, 0, 'ux676pgxavwiancsqu2qv5zm6z', NULL, NULL),
	('prycgi62lyfocaipr7w2sa6cmq', 'cmh2rdkwaqrxhpzxr6fm17sxzm', 'payment', 7880, 0, 'prycgi62lyfocaipr7w2sa6cmq', NULL, NULL),
	('d6xi3rmqlh3jxf46zfqdlz7no3', '4dzgebgvfcf41fmywm12wbtjz8', 'payment', 4705, 0, 'd6xi3rmqlh3jxf46zfqdlz7no3', NULL, NULL),
	('t42ibsvsg2pu7qmux53ozv2t5w', 'hi3pbb4vyiiem7xsghon4x5oez', 'payment', 7497, 0, 't42ibsvsg2pu7qmux53ozv2t5w', NULL, NULL),
	('glcd3qkvrgnu7j5y5kxbfmgl3u', 'ic7ea2mu2wuklkxu564qskcb62', 'payment', 8285, 0, 'glcd3qkvrgnu7j5y5kxbfmgl3u', NULL, NULL),
	('nt6us7xmlb74znpcjvoahofkgm', 'i7kavc5t7yyyhglpslqmsag4uz', 'payment', 4705, 0, 'nt6us7xmlb74znpcjvoahofkgm', NULL, NULL);
INSERT INTO public.tickets VALUES
	('it6xoxt74mvqzd6sjmbo6cf3hd', '9xc3qpvbpt0cbxj6b2facx7m2m', 'ypm35oufij23iq6o465xbu64jz', 'A2', 3375, 'PNK3-HVBF-RCFK-DEWC', 'valid', NULL, NULL, NULL, 1, 2),
	('dckmx272k2esa74kuuiqkf6udu', '9xc3qpvbpt0cbxj6b2facx7m2m', 'ypm35oufij23iq6o465xbu64jz', 'A1', 4500, 'VKGJ-J4ZJ-HTP0-VS91', 'used', NULL, '2026-12-31 16:12:31.205623+00', 'admin-token', 2, 1),
	('hmz6b3cqr6lcc6wjyhublok7xo', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B3', 4500, 'AY1J-MDJE-6GAZ-XXW8', 'valid', NULL, NULL, NULL, 1, 3),
	('aus7qr7a4jmlg66l6lh7ywhc5z', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B4', 3375, '3KA0-Z84E-15AW-F59N', 'valid', NULL, NULL, NULL, 1, 4),
	('k47iuse5cnn25xhr5r7yi5hedj', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B5', 4500, 'YKH4-H6DK-0WN8-PHJ4', 'valid', NULL, NULL, NULL, 1, 5),
	('3ildwqisa5cf2cnmedsvpbfbi7', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B6', 3375, 'YS02-6RRJ-FY7P-RGK3', 'valid', NULL, NULL, NULL, 1, 6),
	('qfgx2idhvyxoq5ekxkuzen4vg7', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B7', 4500, 'YBTW-9Z00-JH80-451K', 'valid', NULL, NULL, NULL, 1, 7),
	('2vinm65ik7pjws65kugagzwiii', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B8', 3375, 'XD2T-WQMB-GMFY-RFSC', 'valid', NULL, NULL, NULL, 1, 8),
	('qlkx7swjbmcfshvpqjaci5avke', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B9', 4500, 'AVX2-TY6A-HCMK-K5N5', 'valid', NULL, NULL, NULL, 1, 9),
	('zmkjlpui6bkn66o6i5el5cipan', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B10', 3375, '2TWH-9JD9-N13P-SF8R', 'valid', NULL, NULL, NULL, 1, 10),
	('4pvwzgifnwd2tqa7q4lzoqjwnq', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B11', 4500, '77ZF-84JK-N992-J1BK', 'valid', NULL, NULL, NULL, 1, 11),
	('ifvigxuy5xwfrxdedsnkeaygqs', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B1', 4500, '2FQW-J6ZK-NBR6-XDVN', 'used', NULL, '2026-12-31 16:12:31.387386+00', 'admin-token', 2, 1),
	('3wgztye3ot2wdljl7x6ttojjur', '04zcj5tk5hyhad7j55gf43007w', 'ypm35oufij23iq6o465xbu64jz', 'B2', 3375, 'KDE5-W7JT-0FD4-Q5TT', 'used', NULL, '2026-12-31 16:12:31.387386+00', 'admin-token', 2, 2),
	('u2wjkv3qvlm574nsipqluapdx3', 'f482sc9fxd0zgpdg7dexwgcp1g', 'i3pzbvkjgda36y73xs76xod3c6', 'A1', 4500, 'NMZJ-7AVQ-R5ER-6GAB', 'valid', NULL, NULL, NULL, 1, 1),
	('r43vhpgazggl5o3uwpz3md2ljy', 'f482sc9fxd0zgpdg7dexwgcp1g', 'i3pzbvkjgda36y73xs76xod3c6', 'A2', 3375, '3D6G-8651-B2H2-0RCX', 'valid', NULL, NULL, NULL, 1, 2),
	('kka4kr55qg2ycysumyhtxrbakh', 'f482sc9fxd0zgpdg7dexwgcp1g', 'i3pzbvkjgda36y73xs76xod3c6', 'A3', 4500, 'CBH4-ZSYN-CWBB-TJBH', 'void', '6zcp30791wnzgdsx654nae6p9m', NULL, NULL, 2, 3),
	('v44w5p6hbj7g2o7k27ruzdnysd', 'a5v48x5866j829c0tj7j5y3agc', 'i3pzbvkjgda36y73xs76xod3c6', 'A5', 4000, 'ZBXT-1JZY-Z2T7-Q7ZG', 'valid', NULL, NULL, NULL, 1, 1),
	('463krqznxmoila7hmwy6s273jh', 'p0kcvp1yrtf1g0xx1py5ej35pc', 'i3pzbvkjgda36y73xs76xod3c6', 'B1', 4500, 'XRM6-7S59-WS7N-GPFV', 'void', 'bu6luuoclnacj4kkrcd7o6wt7x', NULL, NULL, 2, 1),
	('v27kkckhmebryqmocpmzzyuasd', '355ts9whq34ttv5wq7q77hw25m', 'i3pzbvkjgda36y73xs76xod3c6', 'B2', 4500, 'BARM-WDQQ-HQWK-FCS2', 'valid', NULL, NULL, NULL, 1, 1),
	('4gnjfmv3nv7v2bchtd5mpiepzc', '355ts9whq34ttv5wq7q77hw25m', 'i3pzbvkjgda36y73xs76xod3c6', 'B3', 3375, 'YR2A-BC5S-0KQ0-0P6J', 'valid', NULL, NULL, NULL, 1, 2),
	('mps6li5qyhmcdqv3elgrr6cxxe', 'bjcybhew5xf9ejbyz84xk6vhzm', 'i3pzbvkjgda36y73xs76xod3c6', 'C2', 4500, '1TC1-HAJE-W3GS-GYQ8', 'valid', NULL, NULL, NULL, 1, 1),
	('mdd4fibfndbc6rcnouu32immz4', 'w2rvcafkqspa56r9gcyn5g5efm', 'i3pzbvkjgda36y73xs76xod3c6', 'C3', 4500, 'GXYW-KKNC-NKF8-4Q8X', 'valid', NULL, NULL, NULL, 1, 1),
	('zha7c46mgczppwtptisgjdstjn', 'ef6s4v643xeafznx9ccvcgygaw', 'i3pzbvkjgda36y73xs76xod3c6', 'D1', 4500, 'J9WX-Y93Q-25DT-M4DK', 'valid', NULL, NULL, NULL, 1, 1),
	('dd7g2aplp25i2ktytqcth7fvgr', 'bcszyra4zby3a7xgsrd3vk57z8', 'rnyfiir3uoaiapv3uwei47uwkz', '~1', 3000, 'FKQM-04SS-CHPV-4D9R', 'valid', NULL, NULL, NULL, 1, 1),
	('us5dpvxe5t7ievoqmv3wrduefi', 'bcszyra4zby3a7xgsrd3vk57z8', 'rnyfiir3uoaiapv3uwei47uwkz', '~2', 2250, 'EK5Z-7HSA-QMZY-NFBQ', 'valid', NULL, NULL, NULL, 1, 2),
	('cqvm2ffzleope4mhyfo7vu3mar', 'cmh2rdkwaqrxhpzxr6fm17sxzm', 'i3pzbvkjgda36y73xs76xod3c6', 'E1', 4500, '49D7-ZTVH-7Z0A-RM2F', 'valid', NULL, NULL, NULL, 1, 1),
	('nyrfj7gdbfsbwmsrd64knqce36', 'cmh2rdkwaqrxhpzxr6fm17sxzm', 'i3pzbvkjgda36y73xs76xod3c6', 'E2', 3375, 'CKAJ-QV3D-6ZX2-PPHW', 'void', 'wwk2wtzqvatb60nzktaa89zxmw', NULL, NULL, 2, 2),
	('nar5gxcdtemttjsaitxlbypb5c', '4dzgebgvfcf41fmywm12wbtjz8', 'i3pzbvkjgda36y73xs76xod3c6', 'F3', 4500, 'ABES-EYGV-KBKF-9PG7', 'valid', NULL, NULL, NULL, 1, 1),
	('vn7iqraushdycc4uckiqqvhjc3', 'hi3pbb4vyiiem7xsghon4x5oez', 'j67gemdlksfdxqo4lhwsnvy56g', 'G1', 4050, 'D75E-ABGJ-YJF2-VQ7S', 'valid', NULL, NULL, NULL, 1, 1),
	('iyzpg4qciaihgrqs2q24whfgba', 'hi3pbb4vyiiem7xsghon4x5oez', 'j67gemdlksfdxqo4lhwsnvy56g', 'G2', 3037, 'TA6A-T8G3-JFQP-WQEB', 'valid', NULL, NULL, NULL, 1, 2),
	('ltocnol64twlbyg3jqwyvngnib', 'ic7ea2mu2wuklkxu564qskcb62', 'j67gemdlksfdxqo4lhwsnvy56g', 'B2', 3375, '3DHJ-JAFA-SHGQ-NGK0', 'valid', NULL, NULL, NULL, 1, 2),
	('sprmy4npnxnpho3dvfjfh25xlt', 'ic7ea2mu2wuklkxu564qskcb62', 'j67gemdlksfdxqo4lhwsnvy56g', 'B1', 4500, 'ZQ2P-7JEE-91KR-2GAA', 'void', 'iek2axjbs2m4zjrocieg5ts2ll', NULL, NULL, 2, 1),
	('gezsmefdccqaltq4ytv4idbesv', 'i7kavc5t7yyyhglpslqmsag4uz', 'j67gemdlksfdxqo4lhwsnvy56g', 'C1', 4500, 'BM9K-YHN4-H9KF-G23A', 'void', 'zkke4j3jfki5kcyz5tyql4jwpc', NULL, NULL, 2, 1);
INSERT INTO public.tokens VALUES
	('\xf7b25c3540f9db725efcc9b7668e236bf848e95b95c577e62588f41d60ab46c0', 'sj5idpybygltjjj6qogazjn6mj', 'session', NULL, '2076-12-18 16:12:35.227097+00', NULL),
	('\x419bf1f0c45313b75cba045d7d2a51328d006738e2fcae29bee54e0b8f56623a', '2gidbh4whjenrl2jahxu6w2rkd', 'session', NULL, '2076-12-18 16:12:35.227097+00', 'jiq3xsyvbravtrp37zyerfvkfn');
INSERT INTO public.users VALUES
	('admin-token', NULL, 'Admin token', NULL, '2026-12-31 16:12:25.473296+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('sj5idpybygltjjj6qogazjn6mj', 'kim@example.com', '', '$argon2id$v=19$m=19456,t=2,p=1$JM3hOvhf2tbXyTdeIkRILA$tKhfD4VApC45NDOI/lZ8lps1jjpu5i0jF5eiQt35Pj8', '2026-12-31 16:12:30.844008+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('6wd476potssutb4cpvuf7qekr6', 'till@example.com', '', '$argon2id$v=19$m=19456,t=2,p=1$2RlPsltaxr69iiaDrNL9xg$vnEUcGT3d7cNlMnwGcYVojO0y9b32N7ovodQEEhxtfg', '2026-12-31 16:12:30.996106+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('jiq3xsyvbravtrp37zyerfvkfn', NULL, 'Kiosk', NULL, '2026-12-31 16:12:32.749763+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('2gidbh4whjenrl2jahxu6w2rkd', NULL, 'Ada', NULL, '2026-12-31 16:12:32.78715+00', NULL, 'crm-1042', 'ada@example.com', NULL, NULL, NULL),
	('f1yhdkjkxsg2cxjm5mj5v3fmag', NULL, '', NULL, '2026-12-31 16:12:33.273298+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('vylw4xck3sqcfuvrngdujjvrlk', NULL, '', NULL, '2026-12-31 16:12:35.23557+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('7qntvkdnpmvuptaa4q6sqg4qct', NULL, '', NULL, '2026-12-31 16:12:35.272872+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('24reakhg4vn2frwomq5vp4fcbd', NULL, '', NULL, '2026-12-31 16:12:35.31323+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('2jr5qmvonuan47ffc6ldjpfnxf', NULL, '', NULL, '2026-12-31 16:12:35.380975+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('vlf2erqdc3kralvaa45qviujyx', NULL, '', NULL, '2026-12-31 16:12:35.451938+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('zlcd4lyvgie6xklio5p6ciefzy', NULL, '', NULL, '2026-12-31 16:12:35.484699+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('gqgwwnljnc3u2qfpkxkmc7t2si', NULL, '', NULL, '2026-12-31 16:12:35.498385+00', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.waiting_rooms VALUES
	('afdhnehgjf5fovvyadgvrp6avm', 1, 1, 600, 1, 1, 0, '00481e11-5e5c-4d70-ba91-d3ecb659f2de', '2026-12-31 16:13:31.015153+00');
SELECT pg_catalog.setval('public.entries_id_seq', 9, true);
SELECT pg_catalog.setval('public.events_id_seq', 290, true);
SELECT pg_catalog.setval('public.goose_db_version_id_seq', 47, true);
SELECT pg_catalog.setval('public.grants_grant_id_seq', 1, true);
SELECT pg_catalog.setval('public.notices_id_seq', 12, true);
SELECT pg_catalog.setval('public.sandbox_reversals_id_seq', 1, true);
SELECT pg_catalog.setval('public.sandbox_webhooks_id_seq', 12, true);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_member_id_cinema_id_key UNIQUE (member_id, cinema_id);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_hash_key UNIQUE (hash);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.booking_requests
    ADD CONSTRAINT booking_requests_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.bookings
    ADD CONSTRAINT bookings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.bookings
    ADD CONSTRAINT bookings_reference_key UNIQUE (reference);
ALTER TABLE public.bookings
    ADD CONSTRAINT bought_online_or_sold CHECK (
CASE channel
    WHEN 'online'::text THEN ((customer_id IS NOT NULL) AND ((seller_id IS NULL) OR (replaces_id IS NOT NULL)))
    ELSE (seller_id IS NOT NULL)
END) NOT VALID;
ALTER TABLE ONLY public.brand
    ADD CONSTRAINT brand_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.campaigns
    ADD CONSTRAINT campaigns_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.cinemas
    ADD CONSTRAINT cinemas_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.code_batches
    ADD CONSTRAINT code_batches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (message_id, channel);
ALTER TABLE ONLY public.door_conflicts
    ADD CONSTRAINT door_conflicts_pkey PRIMARY KEY (ticket_id, user_id, scan_id);
ALTER TABLE public.bookings
    ADD CONSTRAINT ended_reason_known CHECK ((ended_reason = ANY (ARRAY['timeout'::text, 'customer'::text, 'staff'::text, 'payment_failed'::text, 'refunded'::text, 'show_cancelled'::text, 'exchanged'::text]))) NOT VALID;
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.exchanges
    ADD CONSTRAINT exchanges_pkey PRIMARY KEY (booking_id);
ALTER TABLE ONLY public.exchanges
    ADD CONSTRAINT exchanges_refund_id_key UNIQUE (refund_id);
ALTER TABLE ONLY public.feed_entries
    ADD CONSTRAINT feed_entries_event_id_key UNIQUE (event_id);
ALTER TABLE ONLY public.feed_entries
    ADD CONSTRAINT feed_entries_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.feed_progress
    ADD CONSTRAINT feed_progress_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.gift_card_codes
    ADD CONSTRAINT gift_card_codes_pkey PRIMARY KEY (hash);
ALTER TABLE public.bookings
    ADD CONSTRAINT gift_has_no_show CHECK (((show_id IS NULL) = (gift IS NOT NULL))) NOT VALID;
ALTER TABLE ONLY public.goose_db_version
    ADD CONSTRAINT goose_db_version_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_pkey PRIMARY KEY (grant_id);
ALTER TABLE ONLY public.group_admissions
    ADD CONSTRAINT group_admissions_pkey PRIMARY KEY (id);
ALTER TABLE public.bookings
    ADD CONSTRAINT held_booking_is_unpaid CHECK (((status <> 'held'::text) OR (paid_at IS NULL))) NOT VALID;
ALTER TABLE ONLY public.hold_addresses
    ADD CONSTRAINT hold_addresses_pkey PRIMARY KEY (booking_id);
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (id);
ALTER TABLE public.payments
    ADD CONSTRAINT last_word_has_its_time CHECK (((finished_at IS NOT NULL) = (status = ANY (ARRAY['paid'::text, 'closed'::text])))) NOT VALID;
ALTER TABLE ONLY public.lines
    ADD CONSTRAINT lines_pkey PRIMARY KEY (booking_id, "position");
ALTER TABLE ONLY public.message_channels
    ADD CONSTRAINT message_channels_pkey PRIMARY KEY (channel);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.movements
    ADD CONSTRAINT movements_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.movies
    ADD CONSTRAINT movies_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_payment_id_event_id_key UNIQUE (payment_id, event_id);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.offline_scans
    ADD CONSTRAINT offline_scans_pkey PRIMARY KEY (ticket_id, user_id, scan_id, admitted);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT one_account_an_email UNIQUE (email);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT one_invitation_from_an_admin UNIQUE (email, invited_by);
ALTER TABLE public.payments
    ADD CONSTRAINT only_a_paid_payment_has_money CHECK (((status = 'paid'::text) OR ((paid_amount = 0) AND (paid_at IS NULL)))) NOT VALID;
ALTER TABLE public.bookings
    ADD CONSTRAINT only_a_timeout_expires CHECK (((status = 'expired'::text) = (ended_reason = 'timeout'::text))) NOT VALID;
ALTER TABLE public.refunds
    ADD CONSTRAINT owed_refund_is_unfinished CHECK (((status = 'succeeded'::text) OR (finished_at IS NULL))) NOT VALID;
ALTER TABLE ONLY public.password_attempts
    ADD CONSTRAINT password_attempts_pkey PRIMARY KEY (email_hash);
ALTER TABLE ONLY public.pay_codes
    ADD CONSTRAINT pay_codes_hash_key UNIQUE (hash);
ALTER TABLE ONLY public.pay_codes
    ADD CONSTRAINT pay_codes_pkey PRIMARY KEY (member_id);
ALTER TABLE public.payments
    ADD CONSTRAINT payment_not_negative CHECK (((amount >= 0) AND (paid_amount >= 0))) NOT VALID;
ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.promo_codes
    ADD CONSTRAINT promo_codes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.queue_places
    ADD CONSTRAINT queue_places_pkey PRIMARY KEY (show_id, customer_id);
ALTER TABLE ONLY public.receipt_counters
    ADD CONSTRAINT receipt_counters_pkey PRIMARY KEY (cinema_id);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (cinema_id, number);
ALTER TABLE public.refunds
    ADD CONSTRAINT refund_by_hand_is_paid CHECK (((NOT by_hand) OR (status = 'succeeded'::text))) NOT VALID;
ALTER TABLE ONLY public.refund_lines
    ADD CONSTRAINT refund_lines_pkey PRIMARY KEY (refund_id, "position");
ALTER TABLE public.refunds
    ADD CONSTRAINT refund_reason_known CHECK ((reason = ANY (ARRAY['late_payment'::text, 'seats_released'::text, 'surplus_payment'::text, 'wrong_amount'::text, 'show_ended'::text, 'payment_reversed'::text, 'customer'::text, 'staff'::text, 'show_cancelled'::text, 'show_moved'::text, 'exchanged'::text, 'goodwill'::text]))) NOT VALID;
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_provider_key_key UNIQUE (provider_key);
ALTER TABLE public.reversals
    ADD CONSTRAINT reversal_kind_known CHECK ((kind = ANY (ARRAY['refund'::text, 'dispute'::text]))) NOT VALID;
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
ALTER TABLE ONLY public.sandbox_reversals
    ADD CONSTRAINT sandbox_reversals_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sandbox_webhooks
    ADD CONSTRAINT sandbox_webhooks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.scans
    ADD CONSTRAINT scans_pkey PRIMARY KEY (ticket_id, user_id, scan_id);
ALTER TABLE ONLY public.screens
    ADD CONSTRAINT screens_pkey PRIMARY KEY (id);
ALTER TABLE public.bookings
    ADD CONSTRAINT seats_are_of_a_show CHECK (((show_id IS NULL) = (seats = '{}'::text[]))) NOT VALID;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (screen_id, seat);
ALTER TABLE ONLY public.shifts
    ADD CONSTRAINT shifts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.show_seats
    ADD CONSTRAINT show_seats_pkey PRIMARY KEY (show_id, seat);
ALTER TABLE ONLY public.shows
    ADD CONSTRAINT shows_do_not_overlap EXCLUDE USING gist (screen_id WITH =, tstzrange(starts_at, busy_until) WITH &&) WHERE ((status <> 'cancelled'::text));
ALTER TABLE ONLY public.shows
    ADD CONSTRAINT shows_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tenders
    ADD CONSTRAINT tenders_pkey PRIMARY KEY (id);
ALTER TABLE public.tickets
    ADD CONSTRAINT ticket_price_not_negative CHECK ((price >= 0)) NOT VALID;
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_code_key UNIQUE (code);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.unknown_payments
    ADD CONSTRAINT unknown_payments_pkey PRIMARY KEY (id);
ALTER TABLE public.tickets
    ADD CONSTRAINT used_ticket_has_its_time CHECK (((status = 'void'::text) OR ((used_at IS NOT NULL) = (status = 'used'::text)))) NOT VALID;
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.waiting_rooms
    ADD CONSTRAINT waiting_rooms_pkey PRIMARY KEY (show_id);
CREATE UNIQUE INDEX a_booking_earns_once ON public.entries USING btree (booking_id) WHERE (kind = 'earned'::text);
CREATE INDEX attempts_by_expiry ON public.password_attempts USING btree (expires_at);
CREATE INDEX bookings_by_creation ON public.bookings USING btree (created_at);
CREATE INDEX bookings_by_customer ON public.bookings USING btree (customer_id, created_at, id);
CREATE INDEX bookings_by_email ON public.bookings USING btree (email) WHERE (email <> ''::text);
CREATE INDEX bookings_by_first ON public.bookings USING btree (first_id) WHERE (first_id IS NOT NULL);
CREATE UNIQUE INDEX bookings_by_group_code ON public.bookings USING btree (group_code) WHERE (group_code IS NOT NULL);
CREATE INDEX bookings_by_member ON public.bookings USING btree (member_id) WHERE (member_id IS NOT NULL);
CREATE INDEX bookings_by_part_of_email ON public.bookings USING gin (email public.gin_trgm_ops) WITH (gin_pending_list_limit='256') WHERE (email <> ''::text);
CREATE INDEX bookings_by_part_of_organiser ON public.bookings USING gin (organiser public.gin_trgm_ops) WHERE (organiser <> ''::text);
CREATE INDEX bookings_by_part_of_reference ON public.bookings USING gin (replace(reference, '-'::text, ''::text) public.gin_trgm_ops) WITH (gin_pending_list_limit='256');
CREATE INDEX bookings_by_phone ON public.bookings USING btree ("right"(phone, 5)) WHERE (phone <> ''::text);
CREATE INDEX bookings_by_promo_code ON public.bookings USING btree (promo_code_id) WHERE (promo_code_id IS NOT NULL);
CREATE INDEX bookings_by_replaced ON public.bookings USING btree (replaces_id) WHERE (replaces_id IS NOT NULL);
CREATE INDEX bookings_by_sale ON public.bookings USING btree (paid_at) WHERE (paid_at IS NOT NULL);
CREATE INDEX bookings_by_seller ON public.bookings USING btree (seller_id, created_at, id) WHERE (seller_id IS NOT NULL);
CREATE INDEX bookings_by_show ON public.bookings USING btree (show_id, created_at, id);
CREATE INDEX bookings_held ON public.bookings USING btree (customer_id) WHERE (status = 'held'::text);
CREATE INDEX bookings_with_contact ON public.bookings USING btree (contact_since) WHERE (contact_since IS NOT NULL);
CREATE INDEX bookings_with_points_due ON public.bookings USING btree (show_id) WHERE points_due;
CREATE INDEX campaigns_by_cinema ON public.campaigns USING btree (cinema_id);
CREATE INDEX deliveries_in_trouble ON public.deliveries USING btree (message_id) WHERE (attention_at IS NOT NULL);
CREATE INDEX entries_by_account ON public.entries USING btree (account_id, id);
CREATE INDEX entries_by_booking ON public.entries USING btree (booking_id) WHERE (booking_id IS NOT NULL);
CREATE INDEX events_by_booking ON public.events USING btree (booking_id, id);
CREATE INDEX events_by_seat ON public.events USING btree (show_id, seat, id) WHERE (seat IS NOT NULL);
CREATE INDEX events_by_show ON public.events USING btree (show_id, id) WHERE (type ~~ 'show.%'::text);
CREATE INDEX gift_card_codes_by_account ON public.gift_card_codes USING btree (account_id);
CREATE INDEX gift_card_codes_by_hint ON public.gift_card_codes USING btree (hint);
CREATE INDEX gift_cards_by_cinema ON public.accounts USING btree (cinema_id, created_at) WHERE (kind = 'gift_card'::text);
CREATE UNIQUE INDEX grant_unique ON public.grants USING btree (user_id, role, COALESCE(cinema_id, ''::text));
CREATE INDEX group_admissions_by_booking ON public.group_admissions USING btree (booking_id);
CREATE INDEX holds_by_address ON public.hold_addresses USING btree (show_id, address);
CREATE INDEX idempotency_keys_by_age ON public.idempotency_keys USING btree (created_at);
CREATE INDEX lines_by_campaign ON public.lines USING btree (((offer ->> 'campaign_id'::text))) WHERE (offer IS NOT NULL);
CREATE INDEX members_by_number ON public.users USING btree (public.member_number(id)) WHERE (num_nonnulls(email, sign_on_subject, external_id) > 0);
CREATE INDEX messages_by_booking ON public.messages USING btree (booking_id);
CREATE INDEX messages_by_user ON public.messages USING btree (user_id, created_at) WHERE (user_id IS NOT NULL);
CREATE INDEX messages_undelivered ON public.messages USING btree (booking_id) WHERE (delivered_at IS NULL);
CREATE INDEX movements_by_shift ON public.movements USING btree (shift_id);
CREATE INDEX named_customers_by_address ON public.users USING btree (contact_email) WHERE (contact_email IS NOT NULL);
CREATE INDEX notices_unhandled ON public.notices USING btree (booking_id) WHERE (handled_at IS NULL);
CREATE UNIQUE INDEX one_account_a_subject ON public.users USING btree (sign_on_issuer, sign_on_subject) WHERE (sign_on_subject IS NOT NULL);
CREATE UNIQUE INDEX one_customer_an_external_id ON public.users USING btree (external_id) WHERE (external_id IS NOT NULL);
CREATE UNIQUE INDEX one_live_ticket_a_seat ON public.tickets USING btree (show_id, seat) WHERE (status <> 'void'::text);
CREATE UNIQUE INDEX one_open_shift_a_cashier ON public.shifts USING btree (cashier_id, cinema_id) WHERE (closed_at IS NULL);
CREATE UNIQUE INDEX one_payment_buys_the_tickets ON public.payments USING btree (booking_id) WHERE (assigned_to = 'tickets'::text);
CREATE UNIQUE INDEX one_receipt_a_sale_or_refund ON public.receipts USING btree (booking_id, COALESCE(refund_id, ''::text));
CREATE INDEX open_reservations ON public.bookings USING btree (cinema_id) WHERE ((status = 'held'::text) AND (usual_hold IS NOT NULL));
CREATE INDEX payments_by_booking ON public.payments USING btree (booking_id);
CREATE INDEX payments_by_provider_ref ON public.payments USING btree (provider_ref);
CREATE INDEX payments_by_shift ON public.payments USING btree (shift_id) WHERE (shift_id IS NOT NULL);
CREATE INDEX payments_by_transaction ON public.payments USING btree (transaction_ref);
CREATE INDEX payments_in_trouble ON public.payments USING btree (booking_id) WHERE (attention_at IS NOT NULL);
CREATE INDEX payments_returned ON public.payments USING btree (paid_at) WHERE (assigned_to = 'return'::text);
CREATE INDEX payments_to_recheck ON public.payments USING btree (recheck_at) WHERE (recheck_at IS NOT NULL);
CREATE INDEX payments_unfinished ON public.payments USING btree (booking_id) WHERE (finished_at IS NULL);
CREATE INDEX places_admitted ON public.queue_places USING btree (show_id, admitted_until) WHERE (admitted_until IS NOT NULL);
CREATE INDEX places_waiting ON public.queue_places USING btree (show_id, number) WHERE (admitted_at IS NULL);
CREATE UNIQUE INDEX promo_code_unique ON public.promo_codes USING btree (cinema_id, code) WHERE (retired_at IS NULL);
CREATE INDEX promo_codes_by_batch ON public.promo_codes USING btree (batch_id, code) WHERE (batch_id IS NOT NULL);
CREATE INDEX receipts_by_refund ON public.receipts USING btree (refund_id) WHERE (refund_id IS NOT NULL);
CREATE INDEX receipts_by_time ON public.receipts USING btree (cinema_id, dated_at);
CREATE INDEX refund_lines_by_line ON public.refund_lines USING btree (booking_id, "position");
CREATE INDEX refund_parts ON public.refunds USING btree (part_of) WHERE (part_of IS NOT NULL);
CREATE INDEX refunds_by_booking ON public.refunds USING btree (booking_id);
CREATE INDEX refunds_by_creation ON public.refunds USING btree (created_at);
CREATE INDEX refunds_by_shift ON public.refunds USING btree (shift_id) WHERE (shift_id IS NOT NULL);
CREATE INDEX refunds_by_tender ON public.refunds USING btree (tender_id) WHERE (tender_id IS NOT NULL);
CREATE INDEX refunds_owed ON public.refunds USING btree (booking_id) WHERE (status <> 'succeeded'::text);
CREATE INDEX refunds_to_recheck ON public.refunds USING btree (recheck_at) WHERE (recheck_at IS NOT NULL);
CREATE INDEX requests_without_booking ON public.booking_requests USING btree (start_by) WHERE (request IS NOT NULL);
CREATE INDEX reversals_by_booking ON public.reversals USING btree (booking_id);
CREATE INDEX sandbox_late_payers ON public.sandbox_payments USING btree (expires_at) WHERE pays_late;
CREATE INDEX sandbox_refunds_payment_id_idx ON public.sandbox_refunds USING btree (payment_id);
CREATE INDEX sandbox_reversals_payment_id_idx ON public.sandbox_reversals USING btree (payment_id);
CREATE INDEX sandbox_webhooks_due ON public.sandbox_webhooks USING btree (due_at);
CREATE INDEX screens_by_cinema ON public.screens USING btree (cinema_id);
CREATE INDEX shifts_by_cinema ON public.shifts USING btree (cinema_id, opened_at, id);
CREATE INDEX shows_by_cinema ON public.shows USING btree (cinema_id, starts_at);
CREATE INDEX shows_by_movie ON public.shows USING btree (movie_id, starts_at);
CREATE INDEX shows_by_start ON public.shows USING btree (starts_at, id);
CREATE INDEX shows_with_members_prices ON public.shows USING btree (cinema_id, ends_at) WHERE (price_rules @> '[{"members_only": true}]'::jsonb);
CREATE INDEX tenders_by_account ON public.tenders USING btree (account_id) WHERE (account_id IS NOT NULL);
CREATE INDEX tenders_by_booking ON public.tenders USING btree (booking_id);
CREATE INDEX tenders_passed_on ON public.tenders USING btree (from_tender_id) WHERE (from_tender_id IS NOT NULL);
CREATE INDEX tickets_by_booking ON public.tickets USING btree (booking_id);
CREATE INDEX tokens_by_expiry ON public.tokens USING btree (expires_at);
CREATE INDEX tokens_by_user ON public.tokens USING btree (user_id);
CREATE INDEX users_by_part_of_email ON public.users USING gin (email public.gin_trgm_ops) WITH (gin_pending_list_limit='256') WHERE (email IS NOT NULL);
CREATE OR REPLACE VIEW public.attention AS
 SELECT refunds.booking_id,
    'refund'::text AS kind,
    refunds.id AS subject_id,
    COALESCE(refunds.trouble_code, 'provider_refuses'::text) AS code,
    refunds.trouble AS cause,
    refunds.attention_at AS since
   FROM public.refunds
  WHERE ((refunds.status <> 'succeeded'::text) AND (refunds.attention_at <= now()))
UNION ALL
 SELECT payments.booking_id,
    'payment'::text AS kind,
    payments.id AS subject_id,
    COALESCE(payments.trouble_code, 'provider_refuses'::text) AS code,
    payments.trouble AS cause,
    payments.attention_at AS since
   FROM public.payments
  WHERE (payments.attention_at <= now())
UNION ALL
 SELECT reversals.booking_id,
    'reversal'::text AS kind,
    reversals.id AS subject_id,
        CASE
            WHEN (reversals.outcome = 'inquiry'::text) THEN 'inquiry'::text
            WHEN (reversals.outcome = 'won'::text) THEN 'dispute_won'::text
            WHEN (reversals.kind = 'dispute'::text) THEN 'dispute'::text
            ELSE 'refund_at_provider'::text
        END AS code,
        CASE reversals.outcome
            WHEN 'inquiry'::text THEN format('The bank has a question about the payment (%s). No money has moved.'::text, reversals.ref)
            WHEN 'won'::text THEN format('A dispute was won (%s), after a refund was settled by hand. The customer may be owed that money again.'::text, reversals.ref)
            ELSE format('A %s was made at the provider (%s).'::text, reversals.kind, reversals.ref)
        END AS cause,
    reversals.created_at AS since
   FROM public.reversals
  WHERE (reversals.status = 'open'::text)
UNION ALL
 SELECT NULL::text AS booking_id,
    'restored'::text AS kind,
    installation.database_id AS subject_id,
    'restored'::text AS code,
    'This database is a restore or a copy, so it lacks whatever happened after its backup. It sells and refunds nothing until an admin for all cinemas has checked the lost sales, refunds and changes of staff, and has resumed it.'::text AS cause,
        CASE
            WHEN ((installation.resumed_at IS NULL) AND (installation.restored_at IS NOT NULL)) THEN installation.restored_at
            ELSE now()
        END AS since
   FROM public.installation
  WHERE public.awaits_resume()
UNION ALL
 SELECT NULL::text AS booking_id,
    'unknown_payment'::text AS kind,
    unknown_payments.id AS subject_id,
    'unknown_payment'::text AS code,
    format('The payment %s was made at %s, and this database has no booking for it. Find it there, then refund it or give the customer their seats.'::text, unknown_payments.ref, unknown_payments.provider) AS cause,
    unknown_payments.found_at AS since
   FROM public.unknown_payments
  WHERE (unknown_payments.resolved_at IS NULL)
UNION ALL
 SELECT m.booking_id,
    'message'::text AS kind,
    m.id AS subject_id,
        CASE
            WHEN bool_or((d.status = 'failed'::text)) THEN 'message_given_up'::text
            ELSE 'message_failing'::text
        END AS code,
    string_agg(rtrim(format('The %s %s. %s'::text, d.channel,
        CASE d.status
            WHEN 'failed'::text THEN 'was given up'::text
            ELSE 'is still being tried'::text
        END, d.reason)), ' '::text ORDER BY d.channel) AS cause,
    min(d.attention_at) AS since
   FROM (public.deliveries d
     JOIN public.messages m ON ((m.id = d.message_id)))
  WHERE (d.attention_at <= now())
  GROUP BY m.booking_id, m.id
UNION ALL
 SELECT waiting.booking_id,
    'overdue'::text AS kind,
    waiting.booking_id AS subject_id,
    'no_worker'::text AS code,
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
          WHERE ((refunds.status = 'pending'::text) AND (refunds.attention_at IS NULL) AND (NOT public.awaits_resume()))
        UNION ALL
         SELECT b.id,
            'The show is cancelled and the booking not refunded'::text,
            s.cancelled_at
           FROM (public.shows s
             JOIN public.bookings b ON ((b.show_id = s.id)))
          WHERE ((s.status = 'cancelled'::text) AND (b.status = 'confirmed'::text))) waiting
  WHERE (waiting.since < (now() - '00:20:00'::interval))
UNION ALL
 SELECT t.booking_id,
    'door'::text AS kind,
    t.id AS subject_id,
    (array_agg(c.code ORDER BY c.admitted_at))[1] AS code,
    string_agg(format('%s let someone in offline with the ticket for %s, %s.'::text, COALESCE(NULLIF(public.actor_name(c.user_id), ''::text), 'A door'::text), t.seat,
        CASE c.code
            WHEN 'admitted_twice'::text THEN 'which another scan has admitted too'::text
            WHEN 'admitted_void'::text THEN 'which was refunded or whose show was cancelled'::text
            WHEN 'admitted_old_code'::text THEN 'by a code that has been replaced'::text
            ELSE 'which is for another show or time'::text
        END), ' '::text ORDER BY c.admitted_at) AS cause,
    min(c.admitted_at) AS since
   FROM (public.door_conflicts c
     JOIN public.tickets t ON ((t.id = c.ticket_id)))
  WHERE (c.resolved_at IS NULL)
  GROUP BY t.id;
CREATE TRIGGER announce AFTER DELETE OR UPDATE ON public.api_keys FOR EACH ROW EXECUTE FUNCTION public.announce('user', 'id');
CREATE TRIGGER announce AFTER UPDATE OF refusal ON public.booking_requests FOR EACH ROW EXECUTE FUNCTION public.announce('booking', 'id');
CREATE TRIGGER announce AFTER UPDATE ON public.brand FOR EACH ROW EXECUTE FUNCTION public.announce('brand', 'only_row');
CREATE TRIGGER announce AFTER INSERT OR DELETE OR UPDATE ON public.grants FOR EACH ROW EXECUTE FUNCTION public.announce('user', 'user_id');
CREATE TRIGGER announce AFTER UPDATE OF status ON public.refunds FOR EACH ROW WHEN ((new.part_of IS NOT NULL)) EXECUTE FUNCTION public.announce_whole_refund();
CREATE TRIGGER announce AFTER DELETE OR UPDATE ON public.shows FOR EACH ROW EXECUTE FUNCTION public.announce('show', 'id');
CREATE TRIGGER announce AFTER DELETE OR UPDATE ON public.tokens FOR EACH ROW WHEN ((old.expires_at > now())) EXECUTE FUNCTION public.announce('user', 'user_id');
CREATE TRIGGER announce AFTER INSERT OR DELETE OR UPDATE OF admit_per_minute, called, numbering ON public.waiting_rooms FOR EACH ROW EXECUTE FUNCTION public.announce('room', 'show_id');
CREATE TRIGGER announce_difference AFTER UPDATE OF status ON public.refunds FOR EACH ROW WHEN ((new.reason = 'exchanged'::text)) EXECUTE FUNCTION public.announce_difference();
CREATE TRIGGER announce_show AFTER INSERT OR DELETE ON public.waiting_rooms FOR EACH ROW EXECUTE FUNCTION public.announce('show', 'show_id');
CREATE TRIGGER count_change BEFORE UPDATE OF status, payment_id, customer_id, email, phone ON public.bookings FOR EACH ROW WHEN ((((((old.status IS DISTINCT FROM new.status) OR (old.payment_id IS DISTINCT FROM new.payment_id)) OR (old.customer_id IS DISTINCT FROM new.customer_id)) OR (old.email IS DISTINCT FROM new.email)) OR (old.phone IS DISTINCT FROM new.phone))) EXECUTE FUNCTION public.count_change();
CREATE TRIGGER count_change BEFORE UPDATE OF status, action, paid_amount ON public.payments FOR EACH ROW WHEN ((((old.status IS DISTINCT FROM new.status) OR (old.action IS DISTINCT FROM new.action)) OR (old.paid_amount IS DISTINCT FROM new.paid_amount))) EXECUTE FUNCTION public.count_change();
CREATE TRIGGER count_change BEFORE UPDATE OF status, amount ON public.refunds FOR EACH ROW WHEN (((old.status <> new.status) OR (old.amount <> new.amount))) EXECUTE FUNCTION public.count_change();
CREATE TRIGGER count_change BEFORE UPDATE OF starts_at, screen_id, movie_id, cancel_reason ON public.shows FOR EACH ROW WHEN (((((old.starts_at IS DISTINCT FROM new.starts_at) OR (old.screen_id IS DISTINCT FROM new.screen_id)) OR (old.movie_id IS DISTINCT FROM new.movie_id)) OR (old.cancel_reason IS DISTINCT FROM new.cancel_reason))) EXECUTE FUNCTION public.count_change();
CREATE TRIGGER count_change BEFORE UPDATE OF status, code ON public.tickets FOR EACH ROW WHEN (((old.status <> new.status) OR (old.code <> new.code))) EXECUTE FUNCTION public.count_change();
CREATE TRIGGER count_company_change BEFORE UPDATE OF company ON public.bookings FOR EACH ROW WHEN ((old.company IS DISTINCT FROM new.company)) EXECUTE FUNCTION public.count_change();
CREATE TRIGGER count_group_change BEFORE UPDATE OF expires_at, organiser ON public.bookings FOR EACH ROW WHEN (((old.usual_hold IS NOT NULL) AND ((old.expires_at <> new.expires_at) OR (old.organiser <> new.organiser)))) EXECUTE FUNCTION public.count_change();
CREATE TRIGGER count_new_terms BEFORE UPDATE OF changed_by_cinema ON public.bookings FOR EACH ROW WHEN ((old.changed_by_cinema <> new.changed_by_cinema)) EXECUTE FUNCTION public.count_change();
CREATE TRIGGER count_reseating BEFORE UPDATE OF seats ON public.bookings FOR EACH ROW WHEN (((old.seats <> new.seats) AND (NOT public.is_place(new.seats[1])))) EXECUTE FUNCTION public.count_change();
CREATE TRIGGER frozen BEFORE UPDATE ON public.entries FOR EACH ROW EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER frozen BEFORE UPDATE ON public.lines FOR EACH ROW EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER frozen BEFORE UPDATE ON public.movements FOR EACH ROW EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER frozen BEFORE UPDATE ON public.receipts FOR EACH ROW EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER frozen BEFORE UPDATE ON public.refund_lines FOR EACH ROW EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER frozen BEFORE UPDATE ON public.shifts FOR EACH ROW WHEN ((old.closed_at IS NOT NULL)) EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER frozen BEFORE UPDATE ON public.tenders FOR EACH ROW EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON public.bookings FOR EACH ROW EXECUTE FUNCTION public.log_change('booking');
CREATE TRIGGER log AFTER INSERT ON public.entries FOR EACH ROW EXECUTE FUNCTION public.log_card_entry();
CREATE TRIGGER log AFTER INSERT OR DELETE OR UPDATE OF user_id, role, cinema_id ON public.grants FOR EACH ROW EXECUTE FUNCTION public.log_grant();
CREATE TRIGGER log AFTER INSERT ON public.movements FOR EACH ROW EXECUTE FUNCTION public.log_movement();
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON public.payments FOR EACH ROW EXECUTE FUNCTION public.log_change('payment');
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON public.refunds FOR EACH ROW EXECUTE FUNCTION public.log_change('refund');
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON public.reversals FOR EACH ROW EXECUTE FUNCTION public.log_change('reversal');
CREATE TRIGGER log AFTER UPDATE ON public.seats FOR EACH ROW WHEN ((old.blocked <> new.blocked)) EXECUTE FUNCTION public.log_screen_seat();
CREATE TRIGGER log AFTER INSERT OR UPDATE OF closed_at ON public.shifts FOR EACH ROW EXECUTE FUNCTION public.log_shift();
CREATE TRIGGER log AFTER UPDATE ON public.show_seats FOR EACH ROW WHEN (((old.state IS DISTINCT FROM new.state) OR (old.booking_id IS DISTINCT FROM new.booking_id))) EXECUTE FUNCTION public.log_seat_change();
CREATE TRIGGER log AFTER UPDATE ON public.shows FOR EACH ROW EXECUTE FUNCTION public.log_show_change();
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON public.tickets FOR EACH ROW EXECUTE FUNCTION public.log_change('ticket');
CREATE TRIGGER log_end AFTER DELETE ON public.promo_codes FOR EACH ROW WHEN ((old.batch_id IS NULL)) EXECUTE FUNCTION public.log_row('promo_code', '{percent_off,amount_off,max_uses,valid_from,valid_until}', '{}');
CREATE TRIGGER log_outcome AFTER UPDATE ON public.reversals FOR EACH ROW WHEN ((old.outcome <> new.outcome)) EXECUTE FUNCTION public.log_reversal_outcome();
CREATE TRIGGER log_owner AFTER UPDATE OF customer_id ON public.bookings FOR EACH ROW WHEN ((old.customer_id IS DISTINCT FROM new.customer_id)) EXECUTE FUNCTION public.log_new_owner();
CREATE TRIGGER log_points AFTER INSERT ON public.entries FOR EACH ROW EXECUTE FUNCTION public.log_points_entry();
CREATE TRIGGER log_reseating AFTER UPDATE OF seats ON public.bookings FOR EACH ROW WHEN (((old.seats <> new.seats) AND (NOT public.is_place(new.seats[1])))) EXECUTE FUNCTION public.log_reseating();
CREATE TRIGGER log_row AFTER INSERT OR DELETE OR UPDATE OF scopes, cinema_ids, expires_at, revoked_at ON public.api_keys FOR EACH ROW EXECUTE FUNCTION public.log_row('api_key', '{scopes,cinema_ids,expires_at}', '{}');
CREATE TRIGGER log_row AFTER UPDATE ON public.brand FOR EACH ROW EXECUTE FUNCTION public.log_row('brand', '{name,color,terms_url,terms_version,privacy_url,imprint_url}', '{}');
CREATE TRIGGER log_row AFTER INSERT OR DELETE OR UPDATE ON public.campaigns FOR EACH ROW EXECUTE FUNCTION public.log_row('campaign', '{name,conditions,members_only,every,percent_off,amount_off,valid_from,valid_until}', '{}');
CREATE TRIGGER log_row AFTER INSERT OR DELETE OR UPDATE ON public.cinemas FOR EACH ROW EXECUTE FUNCTION public.log_row('cinema', '{name,city,time_zone,currency,ticket_types,ticket_type_rules,price_rules,refund_fee,taxes,prices_include_tax,booking_fee,booking_fee_refundable,smallest_coin,spend_per_point,point_value}', '{}');
CREATE TRIGGER log_row AFTER INSERT OR DELETE OR UPDATE ON public.code_batches FOR EACH ROW EXECUTE FUNCTION public.log_row('code_batch', '{name,percent_off,amount_off,valid_from,valid_until}', '{}');
CREATE TRIGGER log_row AFTER INSERT OR DELETE OR UPDATE ON public.movies FOR EACH ROW EXECUTE FUNCTION public.log_row('movie', '{title,runtime_minutes,age_rating}', '{}');
CREATE TRIGGER log_row AFTER INSERT OR UPDATE ON public.promo_codes FOR EACH ROW WHEN ((new.batch_id IS NULL)) EXECUTE FUNCTION public.log_row('promo_code', '{percent_off,amount_off,max_uses,valid_from,valid_until}', '{}');
CREATE TRIGGER log_row AFTER INSERT OR DELETE OR UPDATE ON public.screens FOR EACH ROW EXECUTE FUNCTION public.log_row('screen', '{name}', '{}');
CREATE TRIGGER log_row AFTER INSERT OR DELETE OR UPDATE ON public.shows FOR EACH ROW EXECUTE FUNCTION public.log_row('show', '{movie_id,screen_id,starts_at,ends_at,base_price,price_rules,ticket_types,language,format,sales_open_at}', '{status,cancel_reason,cancelled_at,starts_at,screen_id,base_price,busy_until,changes}');
CREATE TRIGGER log_row AFTER UPDATE OF name, email ON public.users FOR EACH ROW WHEN ((((old.name IS DISTINCT FROM new.name) OR (old.email IS DISTINCT FROM new.email)) AND public.is_staff(new.id))) EXECUTE FUNCTION public.log_row('staff', '{}', '{password_hash,vouched_at}');
CREATE TRIGGER log_value AFTER INSERT ON public.reversals FOR EACH ROW WHEN ((new.taken_at IS NOT NULL)) EXECUTE FUNCTION public.log_reversal_of_value();
CREATE TRIGGER log_value_later AFTER UPDATE OF taken_at ON public.reversals FOR EACH ROW WHEN (((new.taken_at IS NOT NULL) AND (old.taken_at IS DISTINCT FROM new.taken_at))) EXECUTE FUNCTION public.log_reversal_of_value();
CREATE TRIGGER reckon_points AFTER INSERT ON public.refund_lines FOR EACH ROW EXECUTE FUNCTION public.reckon_refunded_points();
CREATE TRIGGER reckon_points AFTER INSERT OR UPDATE OF outcome ON public.reversals FOR EACH ROW WHEN ((new.outcome = 'lost'::text)) EXECUTE FUNCTION public.reckon_reversed_points();
CREATE TRIGGER revoke_links AFTER UPDATE OF email ON public.bookings FOR EACH ROW WHEN ((old.email <> new.email)) EXECUTE FUNCTION public.revoke_links();
CREATE TRIGGER seal BEFORE UPDATE ON public.shifts FOR EACH ROW WHEN (((old.closed_at IS NULL) AND (new.closed_at IS NOT NULL))) EXECUTE FUNCTION public.seal_shift();
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_cinema_id_fkey FOREIGN KEY (cinema_id) REFERENCES public.cinemas(id);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_created_by_fkey FOREIGN KEY (created_by) REFERENCES public.users(id);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_first_id_fkey FOREIGN KEY (first_id) REFERENCES public.api_keys(id);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_id_fkey FOREIGN KEY (id) REFERENCES public.users(id);
ALTER TABLE ONLY public.bookings
    ADD CONSTRAINT bookings_customer_id_fkey FOREIGN KEY (customer_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.bookings
    ADD CONSTRAINT bookings_first_id_fkey FOREIGN KEY (first_id) REFERENCES public.bookings(id);
ALTER TABLE ONLY public.bookings
    ADD CONSTRAINT bookings_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.bookings
    ADD CONSTRAINT bookings_promo_code_id_fkey FOREIGN KEY (promo_code_id) REFERENCES public.promo_codes(id);
ALTER TABLE ONLY public.bookings
    ADD CONSTRAINT bookings_replaces_id_fkey FOREIGN KEY (replaces_id) REFERENCES public.bookings(id);
ALTER TABLE ONLY public.bookings
    ADD CONSTRAINT bookings_seller_id_fkey FOREIGN KEY (seller_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.bookings
    ADD CONSTRAINT bookings_show_id_fkey FOREIGN KEY (show_id) REFERENCES public.shows(id);
ALTER TABLE ONLY public.campaigns
    ADD CONSTRAINT campaigns_cinema_id_fkey FOREIGN KEY (cinema_id) REFERENCES public.cinemas(id);
ALTER TABLE ONLY public.code_batches
    ADD CONSTRAINT code_batches_cinema_id_fkey FOREIGN KEY (cinema_id) REFERENCES public.cinemas(id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_message_id_fkey FOREIGN KEY (message_id) REFERENCES public.messages(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.door_conflicts
    ADD CONSTRAINT door_conflicts_ticket_id_fkey FOREIGN KEY (ticket_id) REFERENCES public.tickets(id);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_booking_id_fkey FOREIGN KEY (booking_id) REFERENCES public.bookings(id);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_refund_id_fkey FOREIGN KEY (refund_id) REFERENCES public.refunds(id);
ALTER TABLE ONLY public.exchanges
    ADD CONSTRAINT exchanges_booking_id_fkey FOREIGN KEY (booking_id) REFERENCES public.bookings(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.exchanges
    ADD CONSTRAINT exchanges_refund_id_fkey FOREIGN KEY (refund_id) REFERENCES public.refunds(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.gift_card_codes
    ADD CONSTRAINT gift_card_codes_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grant_cinema_exists FOREIGN KEY (cinema_id) REFERENCES public.cinemas(id);
ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.group_admissions
    ADD CONSTRAINT group_admissions_booking_id_fkey FOREIGN KEY (booking_id) REFERENCES public.bookings(id);
ALTER TABLE ONLY public.hold_addresses
    ADD CONSTRAINT hold_addresses_booking_id_fkey FOREIGN KEY (booking_id) REFERENCES public.bookings(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_invited_by_fkey FOREIGN KEY (invited_by) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.lines
    ADD CONSTRAINT lines_booking_id_fkey FOREIGN KEY (booking_id) REFERENCES public.bookings(id);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_booking_id_fkey FOREIGN KEY (booking_id) REFERENCES public.bookings(id);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.movements
    ADD CONSTRAINT movements_made_by_fkey FOREIGN KEY (made_by) REFERENCES public.users(id);
ALTER TABLE ONLY public.movements
    ADD CONSTRAINT movements_shift_id_fkey FOREIGN KEY (shift_id) REFERENCES public.shifts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_booking_id_fkey FOREIGN KEY (booking_id) REFERENCES public.bookings(id);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_payment_id_fkey FOREIGN KEY (payment_id) REFERENCES public.payments(id);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_refund_id_fkey FOREIGN KEY (refund_id) REFERENCES public.refunds(id);
ALTER TABLE ONLY public.offline_scans
    ADD CONSTRAINT offline_scans_ticket_id_fkey FOREIGN KEY (ticket_id) REFERENCES public.tickets(id);
ALTER TABLE ONLY public.pay_codes
    ADD CONSTRAINT pay_codes_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_booking_id_fkey FOREIGN KEY (booking_id) REFERENCES public.bookings(id);
ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_shift_id_fkey FOREIGN KEY (shift_id) REFERENCES public.shifts(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.promo_codes
    ADD CONSTRAINT promo_codes_batch_id_fkey FOREIGN KEY (batch_id) REFERENCES public.code_batches(id);
ALTER TABLE ONLY public.promo_codes
    ADD CONSTRAINT promo_codes_cinema_id_fkey FOREIGN KEY (cinema_id) REFERENCES public.cinemas(id);
ALTER TABLE ONLY public.queue_places
    ADD CONSTRAINT queue_places_customer_id_fkey FOREIGN KEY (customer_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.queue_places
    ADD CONSTRAINT queue_places_show_id_fkey FOREIGN KEY (show_id) REFERENCES public.waiting_rooms(show_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_booking_id_fkey FOREIGN KEY (booking_id) REFERENCES public.bookings(id);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_refund_id_fkey FOREIGN KEY (refund_id) REFERENCES public.refunds(id);
ALTER TABLE ONLY public.refund_lines
    ADD CONSTRAINT refund_lines_booking_id_position_fkey FOREIGN KEY (booking_id, "position") REFERENCES public.lines(booking_id, "position");
ALTER TABLE ONLY public.refund_lines
    ADD CONSTRAINT refund_lines_refund_id_fkey FOREIGN KEY (refund_id) REFERENCES public.refunds(id);
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_booking_id_fkey FOREIGN KEY (booking_id) REFERENCES public.bookings(id);
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_part_of_fkey FOREIGN KEY (part_of) REFERENCES public.refunds(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_payment_id_fkey FOREIGN KEY (payment_id) REFERENCES public.payments(id);
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_shift_id_fkey FOREIGN KEY (shift_id) REFERENCES public.shifts(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_tender_id_fkey FOREIGN KEY (tender_id) REFERENCES public.tenders(id);
ALTER TABLE ONLY public.reversals
    ADD CONSTRAINT reversals_booking_id_fkey FOREIGN KEY (booking_id) REFERENCES public.bookings(id);
ALTER TABLE ONLY public.reversals
    ADD CONSTRAINT reversals_payment_id_fkey FOREIGN KEY (payment_id) REFERENCES public.payments(id);
ALTER TABLE ONLY public.sandbox_refunds
    ADD CONSTRAINT sandbox_refunds_payment_id_fkey FOREIGN KEY (payment_id) REFERENCES public.sandbox_payments(id);
ALTER TABLE ONLY public.sandbox_reversals
    ADD CONSTRAINT sandbox_reversals_payment_id_fkey FOREIGN KEY (payment_id) REFERENCES public.sandbox_payments(id);
ALTER TABLE ONLY public.scans
    ADD CONSTRAINT scans_ticket_id_fkey FOREIGN KEY (ticket_id) REFERENCES public.tickets(id);
ALTER TABLE ONLY public.screens
    ADD CONSTRAINT screens_cinema_id_fkey FOREIGN KEY (cinema_id) REFERENCES public.cinemas(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_screen_id_fkey FOREIGN KEY (screen_id) REFERENCES public.screens(id);
ALTER TABLE ONLY public.shifts
    ADD CONSTRAINT shifts_cashier_id_fkey FOREIGN KEY (cashier_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.shifts
    ADD CONSTRAINT shifts_cinema_id_fkey FOREIGN KEY (cinema_id) REFERENCES public.cinemas(id);
ALTER TABLE ONLY public.shifts
    ADD CONSTRAINT shifts_closed_by_fkey FOREIGN KEY (closed_by) REFERENCES public.users(id);
ALTER TABLE ONLY public.show_seats
    ADD CONSTRAINT show_seats_show_id_fkey FOREIGN KEY (show_id) REFERENCES public.shows(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.shows
    ADD CONSTRAINT shows_cinema_id_fkey FOREIGN KEY (cinema_id) REFERENCES public.cinemas(id);
ALTER TABLE ONLY public.shows
    ADD CONSTRAINT shows_movie_id_fkey FOREIGN KEY (movie_id) REFERENCES public.movies(id);
ALTER TABLE ONLY public.shows
    ADD CONSTRAINT shows_screen_id_fkey FOREIGN KEY (screen_id) REFERENCES public.screens(id);
ALTER TABLE ONLY public.tenders
    ADD CONSTRAINT tenders_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.tenders
    ADD CONSTRAINT tenders_booking_id_fkey FOREIGN KEY (booking_id) REFERENCES public.bookings(id);
ALTER TABLE ONLY public.tenders
    ADD CONSTRAINT tenders_from_tender_id_fkey FOREIGN KEY (from_tender_id) REFERENCES public.tenders(id);
ALTER TABLE ONLY public.tenders
    ADD CONSTRAINT tenders_payment_id_fkey FOREIGN KEY (payment_id) REFERENCES public.payments(id);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_booking_id_fkey FOREIGN KEY (booking_id) REFERENCES public.bookings(id);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_refund_id_fkey FOREIGN KEY (refund_id) REFERENCES public.refunds(id);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_used_by_fkey FOREIGN KEY (used_by) REFERENCES public.users(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_key_id_fkey FOREIGN KEY (key_id) REFERENCES public.api_keys(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.unknown_payments
    ADD CONSTRAINT unknown_payments_resolved_by_fkey FOREIGN KEY (resolved_by) REFERENCES public.users(id);
ALTER TABLE ONLY public.waiting_rooms
    ADD CONSTRAINT waiting_rooms_show_id_fkey FOREIGN KEY (show_id) REFERENCES public.shows(id) ON DELETE CASCADE;
