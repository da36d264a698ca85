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
	('u2ivecszm3iosyzsu4or23bg47', 'points', '3wni75c3jvcnjlcwi53d6vr55d', 'CNY', 'e4fp4h5iepnigpz4r4phealx6q', 78, NULL, NULL, '2026-12-31 13:20:34.127446+00'),
	('f3m2reveq6vhiuqnoawupuuhws', 'gift_card', '3wni75c3jvcnjlcwi53d6vr55d', 'CNY', NULL, 4505, NULL, NULL, '2026-12-31 13:20:34.566408+00'),
	('4sq4w3finqsnhjdjifdqfmfdij', 'gift_card', '3wni75c3jvcnjlcwi53d6vr55d', 'CNY', NULL, 2000, NULL, NULL, '2026-12-31 13:20:35.379004+00'),
	('jpmnwlb6ztxa73gfbh56qlj253', 'gift_card', '3wni75c3jvcnjlcwi53d6vr55d', 'CNY', NULL, 700, NULL, NULL, '2026-12-31 13:20:37.859784+00');
INSERT INTO public.api_keys VALUES
	('umthyavpaqxptcazgd5xgpndki', '\xd7e9ee770d3b06e5d0c620e7c45ad8c22b19d5fdb85cafac6bd36a5d070fd821', '{customers,sell}', NULL, NULL, 'admin-token', '2026-12-31 13:20:38.531242+00', NULL, NULL);
INSERT INTO public.booking_requests VALUES
	('p44w9yk1jsxtde0yqan093wqg4', 'mn8pmepdej5afb1z8e3wz24j8m', NULL, '2026-12-31 13:20:41.725406+00', NULL),
	('0qc49bjg4s0fjv3dfzx47qgd7c', '43qkj11a5mae3ma3mn73v477rc', NULL, '2026-12-31 13:20:41.994626+00', NULL),
	('qzz1jrvwhw4da6vfwb555w121m', 'zmbqrq4w0t833qzhygrp8n6ce0', NULL, '2026-12-31 13:20:42.162437+00', NULL),
	('eed3werjs9thb23aw0yhtc9tgc', 't8a061mrtenzct8t225h68cfrc', NULL, '2026-12-31 13:20:42.781275+00', NULL),
	('fw2nm88kwh7xn43ffdebdpaxq4', 'h0wq7wp40vje3cmmzjj4xegzcm', NULL, '2026-12-31 13:20:43.497419+00', NULL),
	('6c9mwb39pehtmyw8kwpa9tnsng', 'eh8c9yg5a1dgarsw0mbwf67h08', NULL, '2026-12-31 13:20:43.998499+00', NULL),
	('qkmrs2nt2y7z3ybffrbn711c3g', 'kr4wr52ss7k59fdztq61w7zc74', NULL, '2026-12-31 13:20:44.308249+00', NULL),
	('p1xx0fhpjf82g6hgfmxh0a8xtw', 'rtf4exshsrx8rh4zfsc6brav6c', NULL, '2026-12-31 13:20:44.641643+00', NULL),
	('mzhzvshg1kdyvp7zw2c452mtvm', 'jt68qmnnak95m21d6xcbjt5cgw', NULL, '2026-12-31 13:20:44.897768+00', NULL),
	('dq6rp89t9qan0cgqh6tns35zy0', '93mz2fx0mh3jnc8f1943ezgs6g', NULL, '2026-12-31 13:20:45.260729+00', NULL),
	('9h0202369mmvwcsgxyrvhgb4gw', '0k7akr8g2ywtcnhd88tjdd3m00', NULL, '2026-12-31 13:20:45.441193+00', NULL),
	('wk13za5vxnp9gxav5x2dwhfxkm', 'm11w7z3wp7x9c7sqf84jf6h1wc', NULL, '2026-12-31 13:20:45.978288+00', NULL),
	('2tkat87ry61ydtq2h17jm1s688', '4peq28j0skdj5s0cpjb3c20yd4', NULL, '2026-12-31 13:20:46.572109+00', NULL),
	('bce8vm0648p27v4xrpb3nje6qw', 'mhmy9cht0qqda3kdy41g7vszx4', NULL, '2026-12-31 13:20:46.65582+00', NULL),
	('jnkha330tczpmbg41q6h3qm4m0', 'cy4c18xwbgpfec8mprg0020350', NULL, '2026-12-31 13:20:46.8424+00', NULL),
	('t3h4gnp3c1wm456ttcfex5jkpr', '8bs57rzvmv2ncm7qpb9m2jfmmc', NULL, '2026-12-31 13:20:47.038601+00', NULL),
	('av5saey2wh65fgbnggbat1q1kc', 's4krvgw87g0rfjdp98t684sb54', NULL, '2026-12-31 13:20:47.115509+00', NULL),
	('6zfkqox7x46zsws5ijct3d4deo', 'fingerprint', NULL, '2026-12-31 14:20:40.6564+00', NULL),
	('ekgdgqkrm4vsneo2cnt5hdekkn', 'fingerprint', NULL, '2026-12-31 14:20:40.698343+00', NULL),
	('bgfe7ftnyh4e4p3obgl6xnktpw', 'fingerprint', NULL, '2026-12-31 14:20:40.751327+00', NULL),
	('e23azdv5bzqycxr6logd3fxuhj', 'fingerprint', NULL, '2026-12-31 14:20:40.806186+00', NULL),
	('pxjlpvap7pnxv65f4dikee7j5d', 'fingerprint', NULL, '2026-12-31 14:20:40.846645+00', NULL),
	('mkifeq2yvqem2zhrriemf5vf5f', 'fingerprint', NULL, '2026-12-31 14:20:40.863095+00', NULL),
	('japbhynb7fh7wfj4hrdtyg75xk', 'fingerprint', NULL, '2026-12-31 14:20:40.875653+00', NULL);
INSERT INTO public.bookings VALUES
	('0qc49bjg4s0fjv3dfzx47qgd7c', 'KFYS-8F6T', NULL, 'ou3g6l63fmatkl7mket6xdxfna', 'counter', 'confirmed', NULL, '{B1,B2,B3,B4,B5,B6,B7,B8,B9,B10,B11}', 43875, 'CNY', NULL, '', '', 'en', 'p7w6hissmfpj56iyiu6eoqdvj3', '2026-12-31 13:20:34.01593+00', '2026-12-31 13:28:34.01593+00', '2026-12-31 13:20:34.01593+00', NULL, NULL, 'admin-token', '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, '3wni75c3jvcnjlcwi53d6vr55d', 2, '{}', false, '2026-12-31 13:20:34.008516+00', NULL, 0, NULL, false, NULL, NULL, 100, 0, false, NULL, NULL, '{}', NULL, NULL, '', NULL, 'Y21P-KMK7-B8M1-EWG2'),
	('p44w9yk1jsxtde0yqan093wqg4', 'Z0BV-A77Y', 'e4fp4h5iepnigpz4r4phealx6q', 'ou3g6l63fmatkl7mket6xdxfna', 'online', 'confirmed', NULL, '{A1,A2}', 8285, 'CNY', NULL, '', '', 'en', 'ngzn55ptssebmmm2zhycmbetjo', '2026-12-31 13:20:33.76364+00', '2026-12-31 13:28:33.76364+00', '2026-12-31 13:20:33.837004+00', NULL, NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, '3wni75c3jvcnjlcwi53d6vr55d', 2, '{}', false, '2026-12-31 13:20:33.739853+00', NULL, 0, NULL, false, NULL, NULL, 100, 78, false, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('qzz1jrvwhw4da6vfwb555w121m', 'BHRR-BRKD', 'e4fp4h5iepnigpz4r4phealx6q', NULL, 'online', 'confirmed', NULL, '{}', 5000, 'CNY', NULL, '', '', 'en', 'ui7mdxtq3b7x2kgwcqs4lbdh6o', '2026-12-31 13:20:34.187145+00', '2026-12-31 13:28:34.187145+00', '2026-12-31 13:20:34.25046+00', NULL, NULL, NULL, '{"fee": 0, "free_minutes": 0, "last_minutes": 0}', NULL, '3wni75c3jvcnjlcwi53d6vr55d', 2, '{}', false, '2026-12-31 13:20:34.182386+00', NULL, 0, NULL, false, '{"amount": 5000, "greeting": "Enjoy the show"}', NULL, 0, NULL, false, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('eed3werjs9thb23aw0yhtc9tgc', 'JWY7-5JQ0', 'e4fp4h5iepnigpz4r4phealx6q', 's2mriopttv5e4s5uxsqazscbei', 'online', 'confirmed', NULL, '{A1,A2,A3}', 12990, 'CNY', NULL, '', '', 'en', 'sproycjtyupdq75nqwfz5cslub', '2026-12-31 13:20:34.81917+00', '2026-12-31 13:28:34.81917+00', '2026-12-31 13:20:34.906664+00', NULL, NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, '3wni75c3jvcnjlcwi53d6vr55d', 2, '{}', false, '2026-12-31 13:20:34.794697+00', NULL, 5200, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('qkmrs2nt2y7z3ybffrbn711c3g', 'HE72-3EZM', 'e4fp4h5iepnigpz4r4phealx6q', 's2mriopttv5e4s5uxsqazscbei', 'online', 'confirmed', NULL, '{A5}', 4205, 'CNY', 'qvyvg3m5r5xuv2jeftvkazg2zi1', '', '', 'en', 'blbgnrrmaqdu3j4uh3ekn2l6bk', '2026-12-31 13:20:36.345734+00', '2026-12-31 13:28:36.345734+00', '2026-12-31 13:20:36.436675+00', NULL, NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, '3wni75c3jvcnjlcwi53d6vr55d', 2, '{"order": "1042"}', false, '2026-12-31 13:20:36.33617+00', NULL, 0, '{"name": "Acme Ltd", "tax_id": "GB123456789"}', false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('p1xx0fhpjf82g6hgfmxh0a8xtw', 'PR2E-8GMF', 'e4fp4h5iepnigpz4r4phealx6q', 's2mriopttv5e4s5uxsqazscbei', 'online', 'cancelled', 'exchanged', '{B1}', 4705, 'CNY', NULL, '', '', 'en', 'yjg4janvyewdyvurs6d3rl7fea', '2026-12-31 13:20:36.690378+00', '2026-12-31 13:28:36.690378+00', '2026-12-31 13:20:36.73716+00', '2026-12-31 13:20:37.138223+00', NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, '3wni75c3jvcnjlcwi53d6vr55d', 3, '{}', false, '2026-12-31 13:20:36.678443+00', NULL, 0, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('mzhzvshg1kdyvp7zw2c452mtvm', 'MD04-9ZW2', 'e4fp4h5iepnigpz4r4phealx6q', 's2mriopttv5e4s5uxsqazscbei', 'online', 'confirmed', NULL, '{B2,B3}', 8285, 'CNY', NULL, '', '', 'en', 'gik52nam73xpw3lo3janynylew', '2026-12-31 13:20:36.974981+00', '2026-12-31 13:28:36.974981+00', '2026-12-31 13:20:37.056549+00', NULL, NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, '3wni75c3jvcnjlcwi53d6vr55d', 2, '{}', false, '2026-12-31 13:20:36.951132+00', NULL, 4705, NULL, false, NULL, NULL, 100, NULL, true, 'p1xx0fhpjf82g6hgfmxh0a8xtw', 'p1xx0fhpjf82g6hgfmxh0a8xtw', '{}', '2126-12-17 13:20:00+00', NULL, '', NULL, NULL),
	('9h0202369mmvwcsgxyrvhgb4gw', 'Y18E-K98W', 'e4fp4h5iepnigpz4r4phealx6q', 's2mriopttv5e4s5uxsqazscbei', 'online', 'confirmed', NULL, '{C2}', 4705, 'CNY', NULL, '', '', 'en', '6yej43qtcsmr4lemk2vceeotfb', '2026-12-31 13:20:37.517907+00', '2026-12-31 13:28:37.517907+00', '2026-12-31 13:20:37.545558+00', NULL, NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, '3wni75c3jvcnjlcwi53d6vr55d', 3, '{}', false, '2026-12-31 13:20:37.510292+00', NULL, 0, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('wk13za5vxnp9gxav5x2dwhfxkm', '3CWY-9R7X', 'e4fp4h5iepnigpz4r4phealx6q', 's2mriopttv5e4s5uxsqazscbei', 'online', 'confirmed', NULL, '{C3}', 4705, 'CNY', NULL, '', '', 'en', 'g3s4ipmugbtmz22nnoseb4qq3f', '2026-12-31 13:20:38.027916+00', '2026-12-31 13:28:38.027916+00', '2026-12-31 13:20:38.067616+00', NULL, NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, '3wni75c3jvcnjlcwi53d6vr55d', 2, '{}', false, '2026-12-31 13:20:38.009682+00', NULL, 0, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('2tkat87ry61ydtq2h17jm1s688', 'JPRG-JEQ2', NULL, 's2mriopttv5e4s5uxsqazscbei', 'counter', 'confirmed', NULL, '{D1}', 4500, 'CNY', NULL, '', '', 'en', 'p6r5swb25xfd7qpyifx4i6typj', '2026-12-31 13:20:38.590338+00', '2026-12-31 13:28:38.590338+00', '2026-12-31 13:20:38.590338+00', NULL, NULL, 'umthyavpaqxptcazgd5xgpndki', '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, '3wni75c3jvcnjlcwi53d6vr55d', 2, '{}', false, '2026-12-31 13:20:38.583538+00', NULL, 0, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('bce8vm0648p27v4xrpb3nje6qw', 'TJ85-DSSK', '3vitohu6ocz2m6cthehdmaov2e', 'ue65ojsekrml4xwklnce7i5dtk', 'online', 'confirmed', NULL, '{~1,~2}', 5660, 'CNY', NULL, 'ada@example.com', '', 'en', 'xtspoad4nxd3uxcd3czdecdzar', '2026-12-31 13:20:38.689281+00', '2026-12-31 13:28:38.689281+00', '2026-12-31 13:20:38.714364+00', NULL, NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, '3wni75c3jvcnjlcwi53d6vr55d', 2, '{}', false, '2026-12-31 13:20:38.669005+00', NULL, 0, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('jnkha330tczpmbg41q6h3qm4m0', 'QJ9D-NA3T', NULL, 's2mriopttv5e4s5uxsqazscbei', 'counter', 'confirmed', NULL, '{E1,E2}', 7880, 'CNY', NULL, '', '', 'en', 'l2ci37w7lwtu6hthgja6gfm3c4', '2026-12-31 13:20:38.865272+00', '2026-12-31 13:28:38.865272+00', '2026-12-31 13:20:38.865272+00', NULL, NULL, 'admin-token', '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, '3wni75c3jvcnjlcwi53d6vr55d', 2, '{}', false, '2026-12-31 13:20:38.858189+00', NULL, 0, NULL, false, NULL, 'e4fp4h5iepnigpz4r4phealx6q', 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('t3h4gnp3c1wm456ttcfex5jkpr', 'XQV4-7TF2', 'ay6p00gm88kr7qx7xhznfbwzsg', 's2mriopttv5e4s5uxsqazscbei', 'counter', 'held', NULL, '{F1,F2}', 7875, 'CNY', NULL, 'trips@example.com', '', 'en', NULL, '2026-12-31 13:20:39.063526+00', '2076-12-18 16:00:00+00', NULL, NULL, NULL, 'admin-token', '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', '00:08:00', '3wni75c3jvcnjlcwi53d6vr55d', 1, '{}', false, '2026-12-31 13:20:39.059924+00', NULL, 0, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, 'Riverside School', '2076-12-15 16:00:00+00', '3ZJ8-MPDR-ZAXK-G358'),
	('fw2nm88kwh7xn43ffdebdpaxq4', 'X7VD-4K56', 'e4fp4h5iepnigpz4r4phealx6q', 's2mriopttv5e4s5uxsqazscbei', 'online', 'held', NULL, '{A4}', 4705, 'CNY', NULL, '', '', 'en', 'qbkl676ar3bppg5knuonigkeai', '2026-12-31 13:20:35.748478+00', '2076-12-18 13:28:35.748478+00', NULL, NULL, NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, '3wni75c3jvcnjlcwi53d6vr55d', 1, '{}', false, '2026-12-31 13:20:35.691728+00', NULL, 2100, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('6c9mwb39pehtmyw8kwpa9tnsng', 'V7M9-D5GE', 'e4fp4h5iepnigpz4r4phealx6q', NULL, 'online', 'held', NULL, '{}', 5000, 'CNY', NULL, '', '', 'en', 'wrjp3twmx4zrz2rnp43pk5obxg', '2026-12-31 13:20:36.094941+00', '2076-12-18 13:28:36.094941+00', NULL, NULL, NULL, NULL, '{"fee": 0, "free_minutes": 0, "last_minutes": 0}', NULL, '3wni75c3jvcnjlcwi53d6vr55d', 1, '{}', false, '2026-12-31 13:20:36.086279+00', NULL, 0, NULL, false, '{"amount": 5000}', NULL, 0, NULL, false, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('av5saey2wh65fgbnggbat1q1kc', 'VXZX-HC9F', 'e4fp4h5iepnigpz4r4phealx6q', 's2mriopttv5e4s5uxsqazscbei', 'online', 'confirmed', NULL, '{F3}', 4705, 'CNY', NULL, '', '', 'en', 'ilnutdehiy6g5pyjssay7lsooz', '2026-12-31 13:20:39.152206+00', '2026-12-31 13:28:39.152206+00', '2026-12-31 13:20:39.178187+00', NULL, NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, '3wni75c3jvcnjlcwi53d6vr55d', 2, '{}', false, '2026-12-31 13:20:39.137302+00', '{"url": "https://lantern.example/terms", "version": "", "accepted_at": "2026-12-31T13:20:39.152206+00:00"}', 0, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('dq6rp89t9qan0cgqh6tns35zy0', '21X0-RZWY', 'e4fp4h5iepnigpz4r4phealx6q', 's2mriopttv5e4s5uxsqazscbei', 'online', 'held', NULL, '{B3,B4,B5}', 11865, 'CNY', NULL, '', '', 'en', 'ljpnoebh3qxwybupdcewfv4oju', '2026-12-31 13:20:37.342747+00', '2076-12-18 13:28:37.342747+00', NULL, NULL, NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, '3wni75c3jvcnjlcwi53d6vr55d', 1, '{}', false, '2026-12-31 13:20:37.280877+00', NULL, 8285, NULL, false, NULL, NULL, 100, NULL, true, 'mzhzvshg1kdyvp7zw2c452mtvm', 'p1xx0fhpjf82g6hgfmxh0a8xtw', '{B3}', '2126-12-17 13:20:00+00', NULL, '', NULL, NULL),
	('6zfkqox7x46zsws5ijct3d4deo', 'GJAK-FJRV', 'e4fp4h5iepnigpz4r4phealx6q', '7tp26a4b35yldanqq42ihivga2', 'online', 'held', NULL, '{A1,A2}', 8285, 'CNY', NULL, 'kim@example.com', '', 'en', 'tgm3edw5c6s6jlv2jo7cqy6iyd', '2026-12-31 13:20:40.672511+00', '2076-12-18 13:20:40.672511+00', NULL, NULL, NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, '3wni75c3jvcnjlcwi53d6vr55d', 1, '{}', false, '2026-12-31 13:20:40.656926+00', NULL, 0, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('ekgdgqkrm4vsneo2cnt5hdekkn', 'E6CM-SRG9', 'e4fp4h5iepnigpz4r4phealx6q', '7tp26a4b35yldanqq42ihivga2', 'online', 'confirmed', NULL, '{G1,G2}', 7497, 'CNY', 'gujumtkure33vemgbukh4l6dft', 'kim@example.com', '', 'en', 'rm54rkgufdrppotloxhran4s5a', '2026-12-31 13:20:40.707895+00', '2026-12-31 13:28:40.707895+00', '2026-12-31 13:20:40.707895+00', NULL, NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, '3wni75c3jvcnjlcwi53d6vr55d', 2, '{}', false, '2026-12-31 13:20:40.698648+00', NULL, 0, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('bgfe7ftnyh4e4p3obgl6xnktpw', '9HS1-H0X8', 'e4fp4h5iepnigpz4r4phealx6q', '7tp26a4b35yldanqq42ihivga2', 'online', 'confirmed', NULL, '{B1,B2}', 8285, 'CNY', NULL, 'kim@example.com', '', 'en', 'p22pqjbiao3qk2afvnhl4tr2re', '2026-12-31 13:20:40.758536+00', '2026-12-31 13:28:40.758536+00', '2026-12-31 13:20:40.758536+00', NULL, NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, '3wni75c3jvcnjlcwi53d6vr55d', 2, '{}', false, '2026-12-31 13:20:40.751696+00', NULL, 0, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('e23azdv5bzqycxr6logd3fxuhj', 'F7PD-NZA6', 'e4fp4h5iepnigpz4r4phealx6q', '7tp26a4b35yldanqq42ihivga2', 'online', 'cancelled', 'refunded', '{C1}', 4705, 'CNY', NULL, 'kim@example.com', '', 'en', 'lerfp63lqoixwfhqkhxmwuudno', '2026-12-31 13:20:40.809711+00', '2026-12-31 13:28:40.809711+00', '2026-12-31 13:20:40.809711+00', '2026-12-31 13:20:40.822414+00', NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, '3wni75c3jvcnjlcwi53d6vr55d', 3, '{}', false, '2026-12-31 13:20:40.806401+00', NULL, 0, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('pxjlpvap7pnxv65f4dikee7j5d', 'E9J4-4E2K', 'e4fp4h5iepnigpz4r4phealx6q', '7tp26a4b35yldanqq42ihivga2', 'online', 'cancelled', 'customer', '{D1}', 4705, 'CNY', NULL, 'kim@example.com', '', 'en', 'xwtm3rlc5es77smyaxzc6zoa73', '2026-12-31 13:20:40.852276+00', '2026-12-31 13:28:40.852276+00', NULL, '2026-12-31 13:20:40.858641+00', NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, '3wni75c3jvcnjlcwi53d6vr55d', 2, '{}', false, '2026-12-31 13:20:40.847049+00', NULL, 0, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('mkifeq2yvqem2zhrriemf5vf5f', 'SKQ0-Q2MB', 'e4fp4h5iepnigpz4r4phealx6q', '7tp26a4b35yldanqq42ihivga2', 'online', 'expired', 'timeout', '{E1}', 4705, 'CNY', NULL, 'kim@example.com', '', 'en', 'h7t4tkvvv27hswjztv52idawij', '2026-12-31 13:11:40.86633+00', '2026-12-31 13:19:40.86633+00', NULL, '2026-12-31 13:20:40.87112+00', NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, '3wni75c3jvcnjlcwi53d6vr55d', 2, '{}', false, '2026-12-31 13:20:40.863263+00', NULL, 0, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL),
	('japbhynb7fh7wfj4hrdtyg75xk', 'KSX8-8Z3Y', 'e4fp4h5iepnigpz4r4phealx6q', '7tp26a4b35yldanqq42ihivga2', 'online', 'expired', 'timeout', '{F1}', 4705, 'CNY', NULL, 'kim@example.com', '', 'en', 'whxvfdntquujcdt7egsq3yftwj', '2026-12-31 13:11:40.87735+00', '2026-12-31 13:19:40.87735+00', NULL, '2026-12-31 13:20:40.880812+00', NULL, NULL, '{"fee": 0, "free_minutes": 120, "last_minutes": 30}', NULL, '3wni75c3jvcnjlcwi53d6vr55d', 2, '{}', false, '2026-12-31 13:20:40.875822+00', NULL, 0, NULL, false, NULL, NULL, 100, NULL, true, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL);
INSERT INTO public.brand VALUES
	(true, 'Lantern', '#8c1d40', 'https://lantern.example/terms', '', '', '', '\x89504e470d0a1a0a0000000d4948445200000001000000010802000000907753de0000001049444154789c6262606000040000ffff000c000371918b170000000049454e44ae426082');
INSERT INTO public.campaigns VALUES
	('cptijvf3uutl5hy7h37bl2gwjj', '3wni75c3jvcnjlcwi53d6vr55d', 'Second ticket for less', '{}', false, 2, 25, 0, NULL, NULL, '2026-12-31 13:20:33.533882+00', NULL);
INSERT INTO public.cinemas VALUES
	('3wni75c3jvcnjlcwi53d6vr55d', 'Lantern', 'Shanghai', 'Asia/Shanghai', 'CNY', false, 0, 0, 120, 30, 0, 60, 6, '{adult,child,student,senior}', '[]', '2026-12-31 13:20:33.262328+00', NULL, 'lantern', '[]', '[{"name": "VAT", "percent": "6", "applies_to": ["ticket", "fee"]}]', true, 205, true, 10, 'Lantern Cinemas', '1 Canal St', '12-3456789', 10, 'fri', '[{"base": "gross", "name": "Film fund", "percent": "5"}]', '[{"from": "2026-12-31", "levies": [{"base": "gross", "name": "Film fund", "percent": "5"}]}]', 0, false, '{5000}', 0, 0, 100, 30, 10);
INSERT INTO public.code_batches VALUES
	('qvyvg3m5r5xuv2jeftvkazg2zi', '3wni75c3jvcnjlcwi53d6vr55d', 'Radio', 0, 500, NULL, NULL, '2026-12-31 13:20:36.225918+00', NULL);
INSERT INTO public.deliveries VALUES
	('68bb03e3b24e4dd188bc8bf65573b390', 'webhook', 'sent', 1, '2026-12-31 13:20:34.065922+00', '', NULL),
	('ef1c5e373f0b49628df0fac4004f15a6', 'webhook', 'sent', 1, '2026-12-31 13:20:34.176467+00', '', NULL),
	('cb2854d4bd3f4a06a6a8a4708a0a35c2', 'webhook', 'sent', 1, '2026-12-31 13:20:34.8462+00', '', NULL),
	('1d55e05db1254236acb81420316ecdd9', 'webhook', 'sent', 1, '2026-12-31 13:20:35.759308+00', '', NULL),
	('f2798c151c0047ce877fb4b8ef6d06ab', 'webhook', 'sent', 1, '2026-12-31 13:20:36.012119+00', '', NULL),
	('7e48ba6aae4f4b6dbe973c43f2d454a2', 'webhook', 'sent', 1, '2026-12-31 13:20:36.790135+00', '', NULL),
	('13eddf4d08394f8e8bb9f4b62019a13b', 'webhook', 'sent', 1, '2026-12-31 13:20:37.097511+00', '', NULL),
	('bef96e66eee04b3d93cd07ff8bae8c22', 'webhook', 'sent', 1, '2026-12-31 13:20:37.500491+00', '', NULL),
	('709b0f4ef8d049a299cb2a09dac281a9', 'webhook', 'sent', 1, '2026-12-31 13:20:37.801819+00', '', NULL),
	('d282c6fd34d44ee0a6e2cdce9296167f', 'webhook', 'sent', 1, '2026-12-31 13:20:37.968337+00', '', NULL),
	('cc2277acb1904283b86e9f7c872fab05', 'webhook', 'sent', 1, '2026-12-31 13:20:38.29532+00', '', NULL),
	('a5579fce9d084454b17d5fcba8e580de', 'webhook', 'sent', 1, '2026-12-31 13:20:38.475552+00', '', NULL),
	('23a32942245b4dfc8246441ca32de710', 'webhook', 'sent', 1, '2026-12-31 13:20:38.729687+00', '', NULL),
	('130db99108bf4ce38b395bfcb7968bea', 'webhook', 'sent', 1, '2026-12-31 13:20:38.875088+00', '', NULL),
	('aea97d851b8e4c4a8aa30cfed3153cdc', 'webhook', 'sent', 1, '2026-12-31 13:20:38.976727+00', '', NULL),
	('f914b687e03d444ea1dd7a15c646bbcf', 'webhook', 'sent', 1, '2026-12-31 13:20:39.120255+00', '', NULL),
	('a13b2bc4f39e44b3b543d8f520ee2cf0', 'webhook', 'sent', 1, '2026-12-31 13:20:39.162475+00', '', NULL),
	('30f0b5d2c97847cdb27d687e99abf33b', 'webhook', 'sent', 1, '2026-12-31 13:20:39.225334+00', '', NULL),
	('dbc73b7db9ef4e1090266ad13100f8c0', 'webhook', 'sending', 0, NULL, '', NULL);
INSERT INTO public.door_conflicts VALUES
	('7qpgxrlhfxyfe5sqexp5devhaa', 'admin-token', 'west-1', 'admitted_twice', '2026-12-31 13:20:33.966848+00', NULL, NULL, '');
INSERT INTO public.entries OVERRIDING SYSTEM VALUE VALUES
	(1, 'u2ivecszm3iosyzsu4or23bg47', 'earned', 78, 78, 'p44w9yk1jsxtde0yqan093wqg4', NULL, '', NULL, '2026-12-31 13:20:34.140993+00', NULL),
	(2, 'f3m2reveq6vhiuqnoawupuuhws', 'sold', 5000, 5000, 'qzz1jrvwhw4da6vfwb555w121m', NULL, '', NULL, '2026-12-31 13:20:34.611545+00', NULL),
	(3, 'f3m2reveq6vhiuqnoawupuuhws', 'spent', -5000, 0, 'eed3werjs9thb23aw0yhtc9tgc', NULL, '', NULL, '2026-12-31 13:20:35.090481+00', NULL),
	(4, 'u2ivecszm3iosyzsu4or23bg47', 'spent', -20, 58, 'eed3werjs9thb23aw0yhtc9tgc', NULL, '', NULL, '2026-12-31 13:20:35.095586+00', NULL),
	(5, 'u2ivecszm3iosyzsu4or23bg47', 'refunded', 20, 78, 'eed3werjs9thb23aw0yhtc9tgc', 'eaik45qb6jpmoolm6xxvaelffh', '', 'e4fp4h5iepnigpz4r4phealx6q', '2026-12-31 13:20:35.173639+00', NULL),
	(6, 'f3m2reveq6vhiuqnoawupuuhws', 'refunded', 4505, 4505, 'eed3werjs9thb23aw0yhtc9tgc', 'x7zc9f3gyybk736dq3w26025cr', '', 'e4fp4h5iepnigpz4r4phealx6q', '2026-12-31 13:20:35.205033+00', NULL),
	(7, '4sq4w3finqsnhjdjifdqfmfdij', 'issued', 2000, 2000, NULL, NULL, 'Raffle', 'admin-token', '2026-12-31 13:20:35.38888+00', NULL),
	(8, 'jpmnwlb6ztxa73gfbh56qlj253', 'issued', 0, 0, '9h0202369mmvwcsgxyrvhgb4gw', NULL, 'Goodwill', 'admin-token', '2026-12-31 13:20:37.892033+00', NULL),
	(9, 'jpmnwlb6ztxa73gfbh56qlj253', 'refunded', 700, 700, '9h0202369mmvwcsgxyrvhgb4gw', '61v2y7k33ga2c5s62ee20bss0w', '', 'admin-token', '2026-12-31 13:20:37.901113+00', NULL);
INSERT INTO public.events OVERRIDING SYSTEM VALUE VALUES
	(1, '2026-12-31 13:20:33.355442+00', 'cinema.created', NULL, NULL, NULL, 'sql', NULL, '{"id": "3wni75c3jvcnjlcwi53d6vr55d", "city": "Shanghai", "name": "Lantern", "taxes": [], "currency": "CNY", "time_zone": "Asia/Shanghai", "refund_fee": 0, "booking_fee": 0, "point_value": 0, "price_rules": [], "ticket_types": ["adult", "child", "student", "senior"], "smallest_coin": 0, "spend_per_point": 0, "ticket_type_rules": [], "prices_include_tax": true, "booking_fee_refundable": true}', '3wni75c3jvcnjlcwi53d6vr55d'),
	(2, '2026-12-31 13:20:33.363357+00', 'screen.created', NULL, NULL, NULL, 'sql', NULL, '{"id": "nn6rzth3ehwc3qw65rjxv4xddy", "name": "Screen 1"}', '3wni75c3jvcnjlcwi53d6vr55d'),
	(3, '2026-12-31 13:20:33.370893+00', 'movie.created', NULL, NULL, NULL, 'sql', NULL, '{"id": "ojzvlq4jgryba67tuu4v6eqth2", "title": "Paper Tides", "age_rating": "", "runtime_minutes": 100}', NULL),
	(4, '2026-12-31 13:20:33.395907+00', 'show.created', NULL, '7tp26a4b35yldanqq42ihivga2', NULL, 'sql', NULL, '{"id": "7tp26a4b35yldanqq42ihivga2", "format": "", "ends_at": "2027-01-02T15:00:33+00:00", "language": "", "movie_id": "ojzvlq4jgryba67tuu4v6eqth2", "screen_id": "nn6rzth3ehwc3qw65rjxv4xddy", "starts_at": "2027-01-02T13:20:33+00:00", "base_price": 4500, "price_rules": [], "ticket_types": []}', '3wni75c3jvcnjlcwi53d6vr55d'),
	(5, '2026-12-31 13:20:33.41441+00', 'show.moved', NULL, '7tp26a4b35yldanqq42ihivga2', NULL, 'sql', NULL, '{"screen_id": "nn6rzth3ehwc3qw65rjxv4xddy", "starts_at": "2126-12-09T13:20:33+00:00", "old_screen_id": "nn6rzth3ehwc3qw65rjxv4xddy", "old_starts_at": "2027-01-02T13:20:33+00:00"}', NULL),
	(6, '2026-12-31 13:20:33.424952+00', 'show.created', NULL, 's2mriopttv5e4s5uxsqazscbei', NULL, 'sql', NULL, '{"id": "s2mriopttv5e4s5uxsqazscbei", "format": "", "ends_at": "2126-12-17T15:00:00+00:00", "language": "", "movie_id": "ojzvlq4jgryba67tuu4v6eqth2", "screen_id": "nn6rzth3ehwc3qw65rjxv4xddy", "starts_at": "2126-12-17T13:20:00+00:00", "base_price": 4500, "price_rules": [], "ticket_types": []}', '3wni75c3jvcnjlcwi53d6vr55d'),
	(7, '2026-12-31 13:20:33.525446+00', 'cinema.updated', NULL, NULL, NULL, 'staff', 'admin-token', '{"id": "3wni75c3jvcnjlcwi53d6vr55d", "city": "Shanghai", "name": "Lantern", "taxes": [{"name": "VAT", "percent": "6", "applies_to": ["ticket", "fee"]}], "changed": ["booking_fee", "gift_card_amounts", "levies", "levy_history", "payment_account", "point_value", "seller_address", "seller_name", "smallest_coin", "spend_per_point", "tax_id", "taxes"], "currency": "CNY", "time_zone": "Asia/Shanghai", "refund_fee": 0, "booking_fee": 205, "point_value": 10, "price_rules": [], "ticket_types": ["adult", "child", "student", "senior"], "smallest_coin": 10, "spend_per_point": 100, "ticket_type_rules": [], "prices_include_tax": true, "booking_fee_refundable": true}', '3wni75c3jvcnjlcwi53d6vr55d'),
	(8, '2026-12-31 13:20:33.53147+00', 'promo_code.created', NULL, NULL, NULL, 'staff', 'admin-token', '{"id": "gujumtkure33vemgbukh4l6dft", "amount_off": 0, "percent_off": 10}', '3wni75c3jvcnjlcwi53d6vr55d'),
	(9, '2026-12-31 13:20:33.537053+00', 'campaign.created', NULL, NULL, NULL, 'staff', 'admin-token', '{"id": "cptijvf3uutl5hy7h37bl2gwjj", "name": "Second ticket for less", "every": 2, "amount_off": 0, "conditions": {}, "percent_off": 25, "members_only": false}', '3wni75c3jvcnjlcwi53d6vr55d'),
	(10, '2026-12-31 13:20:33.628567+00', 'staff.role_granted', NULL, NULL, NULL, 'staff', 'admin-token', '{"id": "nhwibopqk4enjltkrct6evpwkz", "role": "cashier"}', '3wni75c3jvcnjlcwi53d6vr55d'),
	(11, '2026-12-31 13:20:33.633732+00', 'show.created', NULL, 'rqutgsn2uvtwtescwpube7fnyy', NULL, 'sql', NULL, '{"id": "rqutgsn2uvtwtescwpube7fnyy", "format": "", "ends_at": "2126-12-18T15:00:00+00:00", "language": "", "movie_id": "ojzvlq4jgryba67tuu4v6eqth2", "screen_id": "nn6rzth3ehwc3qw65rjxv4xddy", "starts_at": "2126-12-18T13:20:00+00:00", "base_price": 4500, "price_rules": [], "ticket_types": []}', '3wni75c3jvcnjlcwi53d6vr55d'),
	(12, '2026-12-31 13:20:33.648366+00', 'seat.blocked', NULL, 'rqutgsn2uvtwtescwpube7fnyy', 'A1', 'staff', 'admin-token', '{}', NULL),
	(13, '2026-12-31 13:20:33.692187+00', 'show.created', NULL, 'ou3g6l63fmatkl7mket6xdxfna', NULL, 'sql', NULL, '{"id": "ou3g6l63fmatkl7mket6xdxfna", "format": "", "ends_at": "2026-12-31T15:45:33+00:00", "language": "", "movie_id": "ojzvlq4jgryba67tuu4v6eqth2", "screen_id": "nn6rzth3ehwc3qw65rjxv4xddy", "starts_at": "2026-12-31T14:05:33+00:00", "base_price": 4500, "price_rules": [], "ticket_types": []}', '3wni75c3jvcnjlcwi53d6vr55d'),
	(14, '2026-12-31 13:20:33.768665+00', 'booking.held', 'p44w9yk1jsxtde0yqan093wqg4', 'ou3g6l63fmatkl7mket6xdxfna', NULL, 'workflow', NULL, '{"seats": ["A1", "A2"], "total": 8285}', NULL),
	(15, '2026-12-31 13:20:33.77124+00', 'seat.held', 'p44w9yk1jsxtde0yqan093wqg4', 'ou3g6l63fmatkl7mket6xdxfna', 'A1', 'workflow', NULL, '{}', NULL),
	(16, '2026-12-31 13:20:33.771379+00', 'seat.held', 'p44w9yk1jsxtde0yqan093wqg4', 'ou3g6l63fmatkl7mket6xdxfna', 'A2', 'workflow', NULL, '{}', NULL),
	(17, '2026-12-31 13:20:33.775218+00', 'payment.creating', 'p44w9yk1jsxtde0yqan093wqg4', NULL, NULL, 'workflow', NULL, '{"id": "ngzn55ptssebmmm2zhycmbetjo", "amount": 8285, "provider": "sandbox"}', NULL),
	(18, '2026-12-31 13:20:33.799178+00', 'payment.open', 'p44w9yk1jsxtde0yqan093wqg4', NULL, NULL, 'workflow', NULL, '{"id": "ngzn55ptssebmmm2zhycmbetjo", "amount": 8285, "provider": "sandbox"}', NULL),
	(19, '2026-12-31 13:20:33.88438+00', 'payment.paid', 'p44w9yk1jsxtde0yqan093wqg4', NULL, NULL, 'webhook', NULL, '{"id": "ngzn55ptssebmmm2zhycmbetjo", "amount": 8285, "paid_at": "2026-12-31T13:20:33.837004+00:00", "provider": "sandbox", "assigned_to": "tickets"}', NULL),
	(20, '2026-12-31 13:20:33.891623+00', 'ticket.valid', 'p44w9yk1jsxtde0yqan093wqg4', 'ou3g6l63fmatkl7mket6xdxfna', 'A1', 'webhook', NULL, '{"id": "7qpgxrlhfxyfe5sqexp5devhaa"}', NULL),
	(21, '2026-12-31 13:20:33.891859+00', 'ticket.valid', 'p44w9yk1jsxtde0yqan093wqg4', 'ou3g6l63fmatkl7mket6xdxfna', 'A2', 'webhook', NULL, '{"id": "lmx3rvwshcxtdl7xoly7epd73f"}', NULL),
	(22, '2026-12-31 13:20:33.892956+00', 'seat.sold', 'p44w9yk1jsxtde0yqan093wqg4', 'ou3g6l63fmatkl7mket6xdxfna', 'A1', 'webhook', NULL, '{}', NULL),
	(23, '2026-12-31 13:20:33.89312+00', 'seat.sold', 'p44w9yk1jsxtde0yqan093wqg4', 'ou3g6l63fmatkl7mket6xdxfna', 'A2', 'webhook', NULL, '{}', NULL),
	(24, '2026-12-31 13:20:33.893649+00', 'booking.confirmed', 'p44w9yk1jsxtde0yqan093wqg4', 'ou3g6l63fmatkl7mket6xdxfna', NULL, 'webhook', NULL, '{"seats": ["A1", "A2"], "total": 8285}', NULL),
	(25, '2026-12-31 13:20:33.955513+00', 'ticket.used', 'p44w9yk1jsxtde0yqan093wqg4', 'ou3g6l63fmatkl7mket6xdxfna', 'A1', 'staff', 'admin-token', '{"id": "7qpgxrlhfxyfe5sqexp5devhaa"}', NULL),
	(26, '2026-12-31 13:20:34.017209+00', 'booking.held', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', NULL, 'workflow', NULL, '{"seats": ["B1", "B2", "B3", "B4", "B5", "B6", "B7", "B8", "B9", "B10", "B11"], "total": 43875}', NULL),
	(27, '2026-12-31 13:20:34.023434+00', 'seat.held', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B1', 'workflow', NULL, '{}', NULL),
	(28, '2026-12-31 13:20:34.023509+00', 'seat.held', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B10', 'workflow', NULL, '{}', NULL),
	(29, '2026-12-31 13:20:34.023548+00', 'seat.held', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B11', 'workflow', NULL, '{}', NULL),
	(30, '2026-12-31 13:20:34.023581+00', 'seat.held', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B2', 'workflow', NULL, '{}', NULL),
	(31, '2026-12-31 13:20:34.023613+00', 'seat.held', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B3', 'workflow', NULL, '{}', NULL),
	(32, '2026-12-31 13:20:34.023644+00', 'seat.held', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B4', 'workflow', NULL, '{}', NULL),
	(33, '2026-12-31 13:20:34.023674+00', 'seat.held', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B5', 'workflow', NULL, '{}', NULL),
	(34, '2026-12-31 13:20:34.023705+00', 'seat.held', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B6', 'workflow', NULL, '{}', NULL),
	(35, '2026-12-31 13:20:34.023736+00', 'seat.held', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B7', 'workflow', NULL, '{}', NULL),
	(36, '2026-12-31 13:20:34.024434+00', 'seat.held', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B8', 'workflow', NULL, '{}', NULL),
	(37, '2026-12-31 13:20:34.024475+00', 'seat.held', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B9', 'workflow', NULL, '{}', NULL),
	(38, '2026-12-31 13:20:34.026495+00', 'payment.creating', '0qc49bjg4s0fjv3dfzx47qgd7c', NULL, NULL, 'workflow', NULL, '{"id": "p7w6hissmfpj56iyiu6eoqdvj3", "amount": 43875, "provider": "counter"}', NULL),
	(39, '2026-12-31 13:20:34.028265+00', 'payment.paid', '0qc49bjg4s0fjv3dfzx47qgd7c', NULL, NULL, 'workflow', NULL, '{"id": "p7w6hissmfpj56iyiu6eoqdvj3", "amount": 43875, "paid_at": "2026-12-31T13:20:34.01593+00:00", "provider": "counter", "assigned_to": "tickets"}', NULL),
	(40, '2026-12-31 13:20:34.029841+00', 'ticket.valid', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B1', 'workflow', NULL, '{"id": "mrny4j2ris5rjq63uijaqw33ty"}', NULL),
	(41, '2026-12-31 13:20:34.029932+00', 'ticket.valid', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B2', 'workflow', NULL, '{"id": "tlc5t7vbxzfbl7vjtgq6ka3tvi"}', NULL),
	(42, '2026-12-31 13:20:34.029992+00', 'ticket.valid', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B3', 'workflow', NULL, '{"id": "7pesavwekvwchucikrnhioqptu"}', NULL),
	(43, '2026-12-31 13:20:34.030051+00', 'ticket.valid', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B4', 'workflow', NULL, '{"id": "m5ndv5cu5ddkbq52o4tkskjem2"}', NULL),
	(44, '2026-12-31 13:20:34.030159+00', 'ticket.valid', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B5', 'workflow', NULL, '{"id": "unqhff74ymvvojsf7ehkrza6y4"}', NULL),
	(45, '2026-12-31 13:20:34.030219+00', 'ticket.valid', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B6', 'workflow', NULL, '{"id": "ggai5scmvzxkce2zcbggismin4"}', NULL),
	(46, '2026-12-31 13:20:34.030275+00', 'ticket.valid', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B7', 'workflow', NULL, '{"id": "n42lszdo4v3lr4muistmidsj6n"}', NULL),
	(47, '2026-12-31 13:20:34.030329+00', 'ticket.valid', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B8', 'workflow', NULL, '{"id": "h7sob5fn52cjkexqfrj4xlsz57"}', NULL),
	(48, '2026-12-31 13:20:34.031713+00', 'ticket.valid', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B9', 'workflow', NULL, '{"id": "wsjmwobbx7mzy276dkqamtparf"}', NULL),
	(49, '2026-12-31 13:20:34.031947+00', 'ticket.valid', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B10', 'workflow', NULL, '{"id": "os7zo4xcvjqvbkraqlc3jiunnd"}', NULL),
	(50, '2026-12-31 13:20:34.032093+00', 'ticket.valid', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B11', 'workflow', NULL, '{"id": "k6yq3umr4dw3w6uzmppzxeqqoa"}', NULL),
	(51, '2026-12-31 13:20:34.032532+00', 'seat.sold', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B1', 'workflow', NULL, '{}', NULL),
	(52, '2026-12-31 13:20:34.032613+00', 'seat.sold', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B10', 'workflow', NULL, '{}', NULL),
	(53, '2026-12-31 13:20:34.032675+00', 'seat.sold', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B11', 'workflow', NULL, '{}', NULL),
	(54, '2026-12-31 13:20:34.03273+00', 'seat.sold', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B2', 'workflow', NULL, '{}', NULL),
	(55, '2026-12-31 13:20:34.032787+00', 'seat.sold', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B3', 'workflow', NULL, '{}', NULL),
	(56, '2026-12-31 13:20:34.032849+00', 'seat.sold', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B4', 'workflow', NULL, '{}', NULL),
	(57, '2026-12-31 13:20:34.032924+00', 'seat.sold', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B5', 'workflow', NULL, '{}', NULL),
	(58, '2026-12-31 13:20:34.032977+00', 'seat.sold', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B6', 'workflow', NULL, '{}', NULL),
	(59, '2026-12-31 13:20:34.033027+00', 'seat.sold', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B7', 'workflow', NULL, '{}', NULL),
	(60, '2026-12-31 13:20:34.033112+00', 'seat.sold', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B8', 'workflow', NULL, '{}', NULL),
	(61, '2026-12-31 13:20:34.033168+00', 'seat.sold', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B9', 'workflow', NULL, '{}', NULL),
	(62, '2026-12-31 13:20:34.033289+00', 'booking.confirmed', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', NULL, 'workflow', NULL, '{"seats": ["B1", "B2", "B3", "B4", "B5", "B6", "B7", "B8", "B9", "B10", "B11"], "total": 43875}', NULL),
	(70, '2026-12-31 13:20:34.59062+00', 'payment.paid', 'qzz1jrvwhw4da6vfwb555w121m', NULL, NULL, 'webhook', NULL, '{"id": "ui7mdxtq3b7x2kgwcqs4lbdh6o", "amount": 5000, "paid_at": "2026-12-31T13:20:34.25046+00:00", "provider": "sandbox", "assigned_to": "tickets"}', NULL),
	(71, '2026-12-31 13:20:34.595216+00', 'booking.confirmed', 'qzz1jrvwhw4da6vfwb555w121m', NULL, NULL, 'webhook', NULL, '{"seats": [], "total": 5000}', NULL),
	(72, '2026-12-31 13:20:34.619241+00', 'gift_card.sold', NULL, NULL, NULL, 'webhook', NULL, '{"id": "f3m2reveq6vhiuqnoawupuuhws", "amount": 5000, "balance": 5000, "currency": "CNY", "booking_id": "qzz1jrvwhw4da6vfwb555w121m"}', '3wni75c3jvcnjlcwi53d6vr55d'),
	(73, '2026-12-31 13:20:34.738468+00', 'gift_card.code_shown', 'qzz1jrvwhw4da6vfwb555w121m', NULL, NULL, 'customer', 'e4fp4h5iepnigpz4r4phealx6q', '{}', NULL),
	(74, '2026-12-31 13:20:34.81994+00', 'booking.held', 'eed3werjs9thb23aw0yhtc9tgc', 's2mriopttv5e4s5uxsqazscbei', NULL, 'workflow', NULL, '{"seats": ["A1", "A2", "A3"], "total": 12990}', NULL),
	(75, '2026-12-31 13:20:34.822342+00', 'seat.held', 'eed3werjs9thb23aw0yhtc9tgc', 's2mriopttv5e4s5uxsqazscbei', 'A1', 'workflow', NULL, '{}', NULL),
	(76, '2026-12-31 13:20:34.822413+00', 'seat.held', 'eed3werjs9thb23aw0yhtc9tgc', 's2mriopttv5e4s5uxsqazscbei', 'A2', 'workflow', NULL, '{}', NULL),
	(77, '2026-12-31 13:20:34.822451+00', 'seat.held', 'eed3werjs9thb23aw0yhtc9tgc', 's2mriopttv5e4s5uxsqazscbei', 'A3', 'workflow', NULL, '{}', NULL),
	(78, '2026-12-31 13:20:34.826859+00', 'payment.creating', 'eed3werjs9thb23aw0yhtc9tgc', NULL, NULL, 'workflow', NULL, '{"id": "sproycjtyupdq75nqwfz5cslub", "amount": 7790, "provider": "sandbox"}', NULL),
	(90, '2026-12-31 13:20:35.143089+00', 'seat.available', 'eed3werjs9thb23aw0yhtc9tgc', 's2mriopttv5e4s5uxsqazscbei', 'A3', 'customer', 'e4fp4h5iepnigpz4r4phealx6q', '{}', NULL),
	(91, '2026-12-31 13:20:35.149167+00', 'refund.pending', 'eed3werjs9thb23aw0yhtc9tgc', NULL, NULL, 'customer', 'e4fp4h5iepnigpz4r4phealx6q', '{"id": "eaik45qb6jpmoolm6xxvaelffh", "fee": 0, "seats": [], "amount": 200, "reason": "customer", "by_hand": false}', NULL),
	(92, '2026-12-31 13:20:35.174181+00', 'points.refunded', NULL, NULL, NULL, 'customer', 'e4fp4h5iepnigpz4r4phealx6q', '{"points": 20, "balance": 78, "member_id": "e4fp4h5iepnigpz4r4phealx6q", "booking_id": "eed3werjs9thb23aw0yhtc9tgc"}', '3wni75c3jvcnjlcwi53d6vr55d'),
	(93, '2026-12-31 13:20:35.196418+00', 'refund.succeeded', 'eed3werjs9thb23aw0yhtc9tgc', NULL, NULL, 'customer', 'e4fp4h5iepnigpz4r4phealx6q', '{"id": "eaik45qb6jpmoolm6xxvaelffh", "fee": 0, "seats": [], "amount": 200, "reason": "customer", "by_hand": false}', NULL),
	(94, '2026-12-31 13:20:35.201794+00', 'refund.pending', 'eed3werjs9thb23aw0yhtc9tgc', NULL, NULL, 'customer', 'e4fp4h5iepnigpz4r4phealx6q', '{"id": "x7zc9f3gyybk736dq3w26025cr", "fee": 0, "seats": ["A3"], "amount": 4505, "reason": "customer", "by_hand": false}', NULL),
	(95, '2026-12-31 13:20:35.206173+00', 'gift_card.refunded', NULL, NULL, NULL, 'customer', 'e4fp4h5iepnigpz4r4phealx6q', '{"id": "f3m2reveq6vhiuqnoawupuuhws", "amount": 4505, "balance": 4505, "currency": "CNY", "booking_id": "eed3werjs9thb23aw0yhtc9tgc"}', '3wni75c3jvcnjlcwi53d6vr55d'),
	(96, '2026-12-31 13:20:35.216202+00', 'refund.succeeded', 'eed3werjs9thb23aw0yhtc9tgc', NULL, NULL, 'customer', 'e4fp4h5iepnigpz4r4phealx6q', '{"id": "x7zc9f3gyybk736dq3w26025cr", "fee": 0, "seats": ["A3"], "amount": 4505, "reason": "customer", "by_hand": false}', NULL),
	(63, '2026-12-31 13:20:34.100181+00', 'ticket.used', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B1', 'staff', 'admin-token', '{"id": "mrny4j2ris5rjq63uijaqw33ty"}', NULL),
	(64, '2026-12-31 13:20:34.100527+00', 'ticket.used', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B2', 'staff', 'admin-token', '{"id": "tlc5t7vbxzfbl7vjtgq6ka3tvi"}', NULL),
	(106, '2026-12-31 13:20:36.2304+00', 'code_batch.created', NULL, NULL, NULL, 'staff', 'admin-token', '{"id": "qvyvg3m5r5xuv2jeftvkazg2zi", "name": "Radio", "amount_off": 500, "percent_off": 0}', '3wni75c3jvcnjlcwi53d6vr55d'),
	(173, '2026-12-31 13:20:38.533646+00', 'api_key.created', NULL, NULL, NULL, 'staff', 'admin-token', '{"id": "umthyavpaqxptcazgd5xgpndki", "scopes": ["customers", "sell"]}', NULL),
	(181, '2026-12-31 13:20:38.634287+00', 'show.created', NULL, 'ue65ojsekrml4xwklnce7i5dtk', NULL, 'staff', 'admin-token', '{"id": "ue65ojsekrml4xwklnce7i5dtk", "format": "", "ends_at": "2126-12-19T15:15:00+00:00", "language": "", "movie_id": "ojzvlq4jgryba67tuu4v6eqth2", "screen_id": "nn6rzth3ehwc3qw65rjxv4xddy", "starts_at": "2126-12-19T13:20:00+00:00", "base_price": 3000, "price_rules": [], "ticket_types": []}', '3wni75c3jvcnjlcwi53d6vr55d'),
	(193, '2026-12-31 13:20:38.809123+00', 'shift.opened', NULL, NULL, NULL, 'staff', 'admin-token', '{"id": "ksu3odp2obcznjkjnzurnnc7by", "float": 5000, "currency": "CNY", "cashier_id": "admin-token"}', '3wni75c3jvcnjlcwi53d6vr55d'),
	(209, '2026-12-31 13:20:38.989136+00', 'shift.cash_moved', NULL, NULL, NULL, 'staff', 'admin-token', '{"id": "ksu3odp2obcznjkjnzurnnc7by", "amount": -2000, "currency": "CNY", "cashier_id": "admin-token"}', '3wni75c3jvcnjlcwi53d6vr55d'),
	(210, '2026-12-31 13:20:39.006508+00', 'shift.closed', NULL, NULL, NULL, 'staff', 'admin-token', '{"id": "ksu3odp2obcznjkjnzurnnc7by", "float": 5000, "counted": 7400, "currency": "CNY", "expected": 7500, "cashier_id": "admin-token", "expected_card": 0}', '3wni75c3jvcnjlcwi53d6vr55d'),
	(211, '2026-12-31 13:20:39.024529+00', 'shift.opened', NULL, NULL, NULL, 'staff', 'admin-token', '{"id": "5nhoeav63jwfnxgr6h72adooyi", "float": 3000, "currency": "CNY", "cashier_id": "admin-token"}', '3wni75c3jvcnjlcwi53d6vr55d'),
	(215, '2026-12-31 13:20:39.093361+00', 'brand.updated', NULL, NULL, NULL, 'staff', 'admin-token', '{"name": "", "color": "", "changed": ["logo"], "terms_url": "", "imprint_url": "", "privacy_url": "", "terms_version": ""}', NULL),
	(216, '2026-12-31 13:20:39.1027+00', 'brand.updated', NULL, NULL, NULL, 'staff', 'admin-token', '{"name": "Lantern", "color": "#8c1d40", "changed": ["color", "name", "terms_url"], "terms_url": "https://lantern.example/terms", "imprint_url": "", "privacy_url": "", "terms_version": ""}', NULL),
	(65, '2026-12-31 13:20:34.11197+00', 'show.moved', NULL, 'ou3g6l63fmatkl7mket6xdxfna', NULL, 'sql', NULL, '{"screen_id": "nn6rzth3ehwc3qw65rjxv4xddy", "starts_at": "2026-12-01T14:05:33+00:00", "old_screen_id": "nn6rzth3ehwc3qw65rjxv4xddy", "old_starts_at": "2026-12-31T14:05:33+00:00"}', NULL),
	(66, '2026-12-31 13:20:34.143151+00', 'points.earned', NULL, NULL, NULL, 'reconciler', NULL, '{"points": 78, "balance": 78, "member_id": "e4fp4h5iepnigpz4r4phealx6q", "booking_id": "p44w9yk1jsxtde0yqan093wqg4"}', '3wni75c3jvcnjlcwi53d6vr55d'),
	(67, '2026-12-31 13:20:34.187953+00', 'booking.held', 'qzz1jrvwhw4da6vfwb555w121m', NULL, NULL, 'workflow', NULL, '{"seats": [], "total": 5000}', NULL),
	(68, '2026-12-31 13:20:34.190277+00', 'payment.creating', 'qzz1jrvwhw4da6vfwb555w121m', NULL, NULL, 'workflow', NULL, '{"id": "ui7mdxtq3b7x2kgwcqs4lbdh6o", "amount": 5000, "provider": "sandbox"}', NULL),
	(69, '2026-12-31 13:20:34.196446+00', 'payment.open', 'qzz1jrvwhw4da6vfwb555w121m', NULL, NULL, 'workflow', NULL, '{"id": "ui7mdxtq3b7x2kgwcqs4lbdh6o", "amount": 5000, "provider": "sandbox"}', NULL),
	(79, '2026-12-31 13:20:34.871843+00', 'payment.open', 'eed3werjs9thb23aw0yhtc9tgc', NULL, NULL, 'workflow', NULL, '{"id": "sproycjtyupdq75nqwfz5cslub", "amount": 7790, "provider": "sandbox"}', NULL),
	(80, '2026-12-31 13:20:35.087667+00', 'payment.paid', 'eed3werjs9thb23aw0yhtc9tgc', NULL, NULL, 'webhook', NULL, '{"id": "sproycjtyupdq75nqwfz5cslub", "amount": 7790, "paid_at": "2026-12-31T13:20:34.906664+00:00", "provider": "sandbox", "assigned_to": "tickets"}', NULL),
	(81, '2026-12-31 13:20:35.091406+00', 'gift_card.spent', NULL, NULL, NULL, 'webhook', NULL, '{"id": "f3m2reveq6vhiuqnoawupuuhws", "amount": -5000, "balance": 0, "currency": "CNY", "booking_id": "eed3werjs9thb23aw0yhtc9tgc"}', '3wni75c3jvcnjlcwi53d6vr55d'),
	(82, '2026-12-31 13:20:35.095754+00', 'points.spent', NULL, NULL, NULL, 'webhook', NULL, '{"points": -20, "balance": 58, "member_id": "e4fp4h5iepnigpz4r4phealx6q", "booking_id": "eed3werjs9thb23aw0yhtc9tgc"}', '3wni75c3jvcnjlcwi53d6vr55d'),
	(83, '2026-12-31 13:20:35.104377+00', 'ticket.valid', 'eed3werjs9thb23aw0yhtc9tgc', 's2mriopttv5e4s5uxsqazscbei', 'A1', 'webhook', NULL, '{"id": "eh3ix3wxtedmfv4d4cizoltm4n"}', NULL),
	(84, '2026-12-31 13:20:35.104679+00', 'ticket.valid', 'eed3werjs9thb23aw0yhtc9tgc', 's2mriopttv5e4s5uxsqazscbei', 'A2', 'webhook', NULL, '{"id": "e6t7qagweki6qn6cw5rsddo5cm"}', NULL);
INSERT INTO public.events OVERRIDING SYSTEM VALUE VALUES
	(85, '2026-12-31 13:20:35.104781+00', 'ticket.valid', 'eed3werjs9thb23aw0yhtc9tgc', 's2mriopttv5e4s5uxsqazscbei', 'A3', 'webhook', NULL, '{"id": "e73isgqjtc2d4xxceoxychozel"}', NULL),
	(86, '2026-12-31 13:20:35.105433+00', 'seat.sold', 'eed3werjs9thb23aw0yhtc9tgc', 's2mriopttv5e4s5uxsqazscbei', 'A1', 'webhook', NULL, '{}', NULL),
	(87, '2026-12-31 13:20:35.105502+00', 'seat.sold', 'eed3werjs9thb23aw0yhtc9tgc', 's2mriopttv5e4s5uxsqazscbei', 'A2', 'webhook', NULL, '{}', NULL),
	(88, '2026-12-31 13:20:35.105539+00', 'seat.sold', 'eed3werjs9thb23aw0yhtc9tgc', 's2mriopttv5e4s5uxsqazscbei', 'A3', 'webhook', NULL, '{}', NULL),
	(89, '2026-12-31 13:20:35.105624+00', 'booking.confirmed', 'eed3werjs9thb23aw0yhtc9tgc', 's2mriopttv5e4s5uxsqazscbei', NULL, 'webhook', NULL, '{"seats": ["A1", "A2", "A3"], "total": 12990}', NULL),
	(97, '2026-12-31 13:20:35.234432+00', 'ticket.void', 'eed3werjs9thb23aw0yhtc9tgc', 's2mriopttv5e4s5uxsqazscbei', 'A3', 'customer', 'e4fp4h5iepnigpz4r4phealx6q', '{"id": "e73isgqjtc2d4xxceoxychozel"}', NULL),
	(98, '2026-12-31 13:20:35.389017+00', 'gift_card.issued', NULL, NULL, NULL, 'staff', 'admin-token', '{"id": "4sq4w3finqsnhjdjifdqfmfdij", "amount": 2000, "balance": 2000, "currency": "CNY"}', '3wni75c3jvcnjlcwi53d6vr55d'),
	(99, '2026-12-31 13:20:35.749121+00', 'booking.held', 'fw2nm88kwh7xn43ffdebdpaxq4', 's2mriopttv5e4s5uxsqazscbei', NULL, 'workflow', NULL, '{"seats": ["A4"], "total": 4705}', NULL),
	(100, '2026-12-31 13:20:35.750299+00', 'seat.held', 'fw2nm88kwh7xn43ffdebdpaxq4', 's2mriopttv5e4s5uxsqazscbei', 'A4', 'workflow', NULL, '{}', NULL),
	(101, '2026-12-31 13:20:35.751123+00', 'payment.creating', 'fw2nm88kwh7xn43ffdebdpaxq4', NULL, NULL, 'workflow', NULL, '{"id": "qbkl676ar3bppg5knuonigkeai", "amount": 2605, "provider": "sandbox"}', NULL),
	(102, '2026-12-31 13:20:35.84843+00', 'payment.open', 'fw2nm88kwh7xn43ffdebdpaxq4', NULL, NULL, 'workflow', NULL, '{"id": "qbkl676ar3bppg5knuonigkeai", "amount": 2605, "provider": "sandbox"}', NULL),
	(103, '2026-12-31 13:20:36.097731+00', 'booking.held', '6c9mwb39pehtmyw8kwpa9tnsng', NULL, NULL, 'workflow', NULL, '{"seats": [], "total": 5000}', NULL),
	(104, '2026-12-31 13:20:36.113584+00', 'payment.creating', '6c9mwb39pehtmyw8kwpa9tnsng', NULL, NULL, 'workflow', NULL, '{"id": "wrjp3twmx4zrz2rnp43pk5obxg", "amount": 5000, "provider": "sandbox"}', NULL),
	(105, '2026-12-31 13:20:36.123394+00', 'payment.open', '6c9mwb39pehtmyw8kwpa9tnsng', NULL, NULL, 'workflow', NULL, '{"id": "wrjp3twmx4zrz2rnp43pk5obxg", "amount": 5000, "provider": "sandbox"}', NULL),
	(107, '2026-12-31 13:20:36.349638+00', 'booking.held', 'qkmrs2nt2y7z3ybffrbn711c3g', 's2mriopttv5e4s5uxsqazscbei', NULL, 'workflow', NULL, '{"seats": ["A5"], "total": 4205}', NULL),
	(108, '2026-12-31 13:20:36.354322+00', 'seat.held', 'qkmrs2nt2y7z3ybffrbn711c3g', 's2mriopttv5e4s5uxsqazscbei', 'A5', 'workflow', NULL, '{}', NULL),
	(109, '2026-12-31 13:20:36.35764+00', 'payment.creating', 'qkmrs2nt2y7z3ybffrbn711c3g', NULL, NULL, 'workflow', NULL, '{"id": "blbgnrrmaqdu3j4uh3ekn2l6bk", "amount": 4205, "provider": "sandbox"}', NULL),
	(110, '2026-12-31 13:20:36.395846+00', 'payment.open', 'qkmrs2nt2y7z3ybffrbn711c3g', NULL, NULL, 'workflow', NULL, '{"id": "blbgnrrmaqdu3j4uh3ekn2l6bk", "amount": 4205, "provider": "sandbox"}', NULL),
	(111, '2026-12-31 13:20:36.573203+00', 'payment.paid', 'qkmrs2nt2y7z3ybffrbn711c3g', NULL, NULL, 'webhook', NULL, '{"id": "blbgnrrmaqdu3j4uh3ekn2l6bk", "amount": 4205, "paid_at": "2026-12-31T13:20:36.436675+00:00", "provider": "sandbox", "assigned_to": "tickets"}', NULL),
	(112, '2026-12-31 13:20:36.578366+00', 'ticket.valid', 'qkmrs2nt2y7z3ybffrbn711c3g', 's2mriopttv5e4s5uxsqazscbei', 'A5', 'webhook', NULL, '{"id": "hwadwrv4hd2e4mgdnfjjtfqcch"}', NULL),
	(113, '2026-12-31 13:20:36.581105+00', 'seat.sold', 'qkmrs2nt2y7z3ybffrbn711c3g', 's2mriopttv5e4s5uxsqazscbei', 'A5', 'webhook', NULL, '{}', NULL),
	(114, '2026-12-31 13:20:36.581272+00', 'booking.confirmed', 'qkmrs2nt2y7z3ybffrbn711c3g', 's2mriopttv5e4s5uxsqazscbei', NULL, 'webhook', NULL, '{"seats": ["A5"], "total": 4205}', NULL),
	(115, '2026-12-31 13:20:36.690935+00', 'booking.held', 'p1xx0fhpjf82g6hgfmxh0a8xtw', 's2mriopttv5e4s5uxsqazscbei', NULL, 'workflow', NULL, '{"seats": ["B1"], "total": 4705}', NULL),
	(116, '2026-12-31 13:20:36.691922+00', 'seat.held', 'p1xx0fhpjf82g6hgfmxh0a8xtw', 's2mriopttv5e4s5uxsqazscbei', 'B1', 'workflow', NULL, '{}', NULL),
	(117, '2026-12-31 13:20:36.692326+00', 'payment.creating', 'p1xx0fhpjf82g6hgfmxh0a8xtw', NULL, NULL, 'workflow', NULL, '{"id": "yjg4janvyewdyvurs6d3rl7fea", "amount": 4705, "provider": "sandbox"}', NULL),
	(118, '2026-12-31 13:20:36.697939+00', 'payment.open', 'p1xx0fhpjf82g6hgfmxh0a8xtw', NULL, NULL, 'workflow', NULL, '{"id": "yjg4janvyewdyvurs6d3rl7fea", "amount": 4705, "provider": "sandbox"}', NULL),
	(119, '2026-12-31 13:20:36.83346+00', 'payment.paid', 'p1xx0fhpjf82g6hgfmxh0a8xtw', NULL, NULL, 'webhook', NULL, '{"id": "yjg4janvyewdyvurs6d3rl7fea", "amount": 4705, "paid_at": "2026-12-31T13:20:36.73716+00:00", "provider": "sandbox", "assigned_to": "tickets"}', NULL),
	(120, '2026-12-31 13:20:36.836776+00', 'ticket.valid', 'p1xx0fhpjf82g6hgfmxh0a8xtw', 's2mriopttv5e4s5uxsqazscbei', 'B1', 'webhook', NULL, '{"id": "b6zyhzux4hbiogugxg6nnomipv"}', NULL),
	(121, '2026-12-31 13:20:36.837207+00', 'seat.sold', 'p1xx0fhpjf82g6hgfmxh0a8xtw', 's2mriopttv5e4s5uxsqazscbei', 'B1', 'webhook', NULL, '{}', NULL),
	(122, '2026-12-31 13:20:36.837281+00', 'booking.confirmed', 'p1xx0fhpjf82g6hgfmxh0a8xtw', 's2mriopttv5e4s5uxsqazscbei', NULL, 'webhook', NULL, '{"seats": ["B1"], "total": 4705}', NULL),
	(123, '2026-12-31 13:20:36.976372+00', 'booking.held', 'mzhzvshg1kdyvp7zw2c452mtvm', 's2mriopttv5e4s5uxsqazscbei', NULL, 'workflow', NULL, '{"seats": ["B2", "B3"], "total": 8285}', NULL),
	(124, '2026-12-31 13:20:36.979833+00', 'seat.held', 'mzhzvshg1kdyvp7zw2c452mtvm', 's2mriopttv5e4s5uxsqazscbei', 'B2', 'workflow', NULL, '{}', NULL),
	(125, '2026-12-31 13:20:36.979892+00', 'seat.held', 'mzhzvshg1kdyvp7zw2c452mtvm', 's2mriopttv5e4s5uxsqazscbei', 'B3', 'workflow', NULL, '{}', NULL),
	(126, '2026-12-31 13:20:36.981134+00', 'payment.creating', 'mzhzvshg1kdyvp7zw2c452mtvm', NULL, NULL, 'workflow', NULL, '{"id": "gik52nam73xpw3lo3janynylew", "amount": 3580, "provider": "sandbox"}', NULL),
	(127, '2026-12-31 13:20:36.989368+00', 'payment.open', 'mzhzvshg1kdyvp7zw2c452mtvm', NULL, NULL, 'workflow', NULL, '{"id": "gik52nam73xpw3lo3janynylew", "amount": 3580, "provider": "sandbox"}', NULL),
	(128, '2026-12-31 13:20:37.137547+00', 'payment.paid', 'mzhzvshg1kdyvp7zw2c452mtvm', NULL, NULL, 'webhook', NULL, '{"id": "gik52nam73xpw3lo3janynylew", "amount": 3580, "paid_at": "2026-12-31T13:20:37.056549+00:00", "provider": "sandbox", "assigned_to": "tickets"}', NULL),
	(129, '2026-12-31 13:20:37.158975+00', 'seat.available', 'p1xx0fhpjf82g6hgfmxh0a8xtw', 's2mriopttv5e4s5uxsqazscbei', 'B1', 'webhook', NULL, '{}', NULL),
	(130, '2026-12-31 13:20:37.173857+00', 'refund.pending', 'p1xx0fhpjf82g6hgfmxh0a8xtw', NULL, NULL, 'webhook', NULL, '{"id": "4tsyhab3oizkqokji5uvxcyqvb", "fee": 0, "seats": ["B1"], "amount": 0, "reason": "exchanged", "by_hand": false}', NULL),
	(131, '2026-12-31 13:20:37.177523+00', 'refund.succeeded', 'p1xx0fhpjf82g6hgfmxh0a8xtw', NULL, NULL, 'webhook', NULL, '{"id": "4tsyhab3oizkqokji5uvxcyqvb", "fee": 0, "seats": ["B1"], "amount": 0, "reason": "exchanged", "by_hand": false}', NULL),
	(132, '2026-12-31 13:20:37.185176+00', 'ticket.void', 'p1xx0fhpjf82g6hgfmxh0a8xtw', 's2mriopttv5e4s5uxsqazscbei', 'B1', 'webhook', NULL, '{"id": "b6zyhzux4hbiogugxg6nnomipv"}', NULL),
	(133, '2026-12-31 13:20:37.186517+00', 'booking.cancelled', 'p1xx0fhpjf82g6hgfmxh0a8xtw', 's2mriopttv5e4s5uxsqazscbei', NULL, 'webhook', NULL, '{"seats": ["B1"], "total": 4705, "ended_reason": "exchanged"}', NULL),
	(134, '2026-12-31 13:20:37.192316+00', 'exchange.passed_on', 'p1xx0fhpjf82g6hgfmxh0a8xtw', 's2mriopttv5e4s5uxsqazscbei', NULL, 'webhook', NULL, '{"seats": ["B1"], "amount": 4705, "reference": "MD04-9ZW2", "booking_id": "mzhzvshg1kdyvp7zw2c452mtvm"}', NULL),
	(135, '2026-12-31 13:20:37.192353+00', 'exchange.received', 'mzhzvshg1kdyvp7zw2c452mtvm', 's2mriopttv5e4s5uxsqazscbei', NULL, 'webhook', NULL, '{"seats": ["B1"], "amount": 4705, "reference": "PR2E-8GMF", "booking_id": "p1xx0fhpjf82g6hgfmxh0a8xtw"}', NULL),
	(136, '2026-12-31 13:20:37.194907+00', 'ticket.valid', 'mzhzvshg1kdyvp7zw2c452mtvm', 's2mriopttv5e4s5uxsqazscbei', 'B2', 'webhook', NULL, '{"id": "ubrhoxbvlyz2ekotxjdwjmdoaq"}', NULL),
	(137, '2026-12-31 13:20:37.194983+00', 'ticket.valid', 'mzhzvshg1kdyvp7zw2c452mtvm', 's2mriopttv5e4s5uxsqazscbei', 'B3', 'webhook', NULL, '{"id": "vg4ucccj7uml5p3vz6mmhfnkdk"}', NULL),
	(138, '2026-12-31 13:20:37.195049+00', 'seat.sold', 'mzhzvshg1kdyvp7zw2c452mtvm', 's2mriopttv5e4s5uxsqazscbei', 'B2', 'webhook', NULL, '{}', NULL),
	(139, '2026-12-31 13:20:37.195113+00', 'seat.sold', 'mzhzvshg1kdyvp7zw2c452mtvm', 's2mriopttv5e4s5uxsqazscbei', 'B3', 'webhook', NULL, '{}', NULL),
	(140, '2026-12-31 13:20:37.195156+00', 'booking.confirmed', 'mzhzvshg1kdyvp7zw2c452mtvm', 's2mriopttv5e4s5uxsqazscbei', NULL, 'webhook', NULL, '{"seats": ["B2", "B3"], "total": 8285}', NULL),
	(141, '2026-12-31 13:20:37.347157+00', 'booking.held', 'dq6rp89t9qan0cgqh6tns35zy0', 's2mriopttv5e4s5uxsqazscbei', NULL, 'workflow', NULL, '{"seats": ["B3", "B4", "B5"], "total": 11865}', NULL),
	(142, '2026-12-31 13:20:37.36219+00', 'seat.held', 'dq6rp89t9qan0cgqh6tns35zy0', 's2mriopttv5e4s5uxsqazscbei', 'B4', 'workflow', NULL, '{}', NULL),
	(143, '2026-12-31 13:20:37.362259+00', 'seat.held', 'dq6rp89t9qan0cgqh6tns35zy0', 's2mriopttv5e4s5uxsqazscbei', 'B5', 'workflow', NULL, '{}', NULL),
	(144, '2026-12-31 13:20:37.371305+00', 'payment.creating', 'dq6rp89t9qan0cgqh6tns35zy0', NULL, NULL, 'workflow', NULL, '{"id": "ljpnoebh3qxwybupdcewfv4oju", "amount": 3580, "provider": "sandbox"}', NULL),
	(145, '2026-12-31 13:20:37.397836+00', 'payment.open', 'dq6rp89t9qan0cgqh6tns35zy0', NULL, NULL, 'workflow', NULL, '{"id": "ljpnoebh3qxwybupdcewfv4oju", "amount": 3580, "provider": "sandbox"}', NULL),
	(157, '2026-12-31 13:20:37.763529+00', 'refund.pending', '9h0202369mmvwcsgxyrvhgb4gw', NULL, NULL, 'staff', 'admin-token', '{"id": "7hgn9dan7mqmjg1dz9dgp9g4d4", "fee": 0, "seats": [], "amount": 500, "reason": "goodwill", "by_hand": false}', NULL),
	(158, '2026-12-31 13:20:37.893183+00', 'gift_card.issued', NULL, NULL, NULL, 'staff', 'admin-token', '{"id": "jpmnwlb6ztxa73gfbh56qlj253", "amount": 0, "balance": 0, "currency": "CNY", "booking_id": "9h0202369mmvwcsgxyrvhgb4gw"}', '3wni75c3jvcnjlcwi53d6vr55d'),
	(159, '2026-12-31 13:20:37.898714+00', 'refund.pending', '9h0202369mmvwcsgxyrvhgb4gw', NULL, NULL, 'staff', 'admin-token', '{"id": "61v2y7k33ga2c5s62ee20bss0w", "fee": 0, "seats": [], "amount": 700, "reason": "goodwill", "by_hand": false}', NULL),
	(160, '2026-12-31 13:20:37.90137+00', 'gift_card.refunded', NULL, NULL, NULL, 'staff', 'admin-token', '{"id": "jpmnwlb6ztxa73gfbh56qlj253", "amount": 700, "balance": 700, "currency": "CNY", "booking_id": "9h0202369mmvwcsgxyrvhgb4gw"}', '3wni75c3jvcnjlcwi53d6vr55d'),
	(161, '2026-12-31 13:20:37.912851+00', 'refund.succeeded', '9h0202369mmvwcsgxyrvhgb4gw', NULL, NULL, 'staff', 'admin-token', '{"id": "61v2y7k33ga2c5s62ee20bss0w", "fee": 0, "seats": [], "amount": 700, "reason": "goodwill", "by_hand": false}', NULL),
	(166, '2026-12-31 13:20:38.044133+00', 'payment.open', 'wk13za5vxnp9gxav5x2dwhfxkm', NULL, NULL, 'workflow', NULL, '{"id": "g3s4ipmugbtmz22nnoseb4qq3f", "amount": 4705, "provider": "sandbox"}', NULL),
	(171, '2026-12-31 13:20:38.378152+00', 'reversal.open', 'wk13za5vxnp9gxav5x2dwhfxkm', NULL, NULL, 'webhook', NULL, '{"id": "4cwoka3z34u5no733ooj66uqe5", "kind": "dispute", "amount": 4705}', NULL),
	(172, '2026-12-31 13:20:38.448547+00', 'reversal.resolved', 'wk13za5vxnp9gxav5x2dwhfxkm', NULL, NULL, 'staff', 'admin-token', '{"id": "4cwoka3z34u5no733ooj66uqe5", "kind": "dispute", "amount": 4705}', NULL),
	(174, '2026-12-31 13:20:38.591368+00', 'booking.held', '2tkat87ry61ydtq2h17jm1s688', 's2mriopttv5e4s5uxsqazscbei', NULL, 'workflow', NULL, '{"seats": ["D1"], "total": 4500}', NULL),
	(175, '2026-12-31 13:20:38.594218+00', 'seat.held', '2tkat87ry61ydtq2h17jm1s688', 's2mriopttv5e4s5uxsqazscbei', 'D1', 'workflow', NULL, '{}', NULL),
	(176, '2026-12-31 13:20:38.595134+00', 'payment.creating', '2tkat87ry61ydtq2h17jm1s688', NULL, NULL, 'workflow', NULL, '{"id": "p6r5swb25xfd7qpyifx4i6typj", "amount": 4500, "provider": "counter"}', NULL),
	(177, '2026-12-31 13:20:38.596764+00', 'payment.paid', '2tkat87ry61ydtq2h17jm1s688', NULL, NULL, 'workflow', NULL, '{"id": "p6r5swb25xfd7qpyifx4i6typj", "amount": 4500, "paid_at": "2026-12-31T13:20:38.590338+00:00", "provider": "counter", "assigned_to": "tickets"}', NULL),
	(178, '2026-12-31 13:20:38.599786+00', 'ticket.valid', '2tkat87ry61ydtq2h17jm1s688', 's2mriopttv5e4s5uxsqazscbei', 'D1', 'workflow', NULL, '{"id": "xeavpvcr4rifl3mocq7uvwhgzn"}', NULL),
	(179, '2026-12-31 13:20:38.600317+00', 'seat.sold', '2tkat87ry61ydtq2h17jm1s688', 's2mriopttv5e4s5uxsqazscbei', 'D1', 'workflow', NULL, '{}', NULL),
	(180, '2026-12-31 13:20:38.600459+00', 'booking.confirmed', '2tkat87ry61ydtq2h17jm1s688', 's2mriopttv5e4s5uxsqazscbei', NULL, 'workflow', NULL, '{"seats": ["D1"], "total": 4500}', NULL),
	(182, '2026-12-31 13:20:38.690248+00', 'booking.held', 'bce8vm0648p27v4xrpb3nje6qw', 'ue65ojsekrml4xwklnce7i5dtk', NULL, 'workflow', NULL, '{"seats": ["~1", "~2"], "total": 5660}', NULL),
	(183, '2026-12-31 13:20:38.691036+00', 'seat.held', 'bce8vm0648p27v4xrpb3nje6qw', 'ue65ojsekrml4xwklnce7i5dtk', '~1', 'workflow', NULL, '{}', NULL),
	(184, '2026-12-31 13:20:38.691144+00', 'seat.held', 'bce8vm0648p27v4xrpb3nje6qw', 'ue65ojsekrml4xwklnce7i5dtk', '~2', 'workflow', NULL, '{}', NULL),
	(185, '2026-12-31 13:20:38.694903+00', 'payment.creating', 'bce8vm0648p27v4xrpb3nje6qw', NULL, NULL, 'workflow', NULL, '{"id": "xtspoad4nxd3uxcd3czdecdzar", "amount": 5660, "provider": "sandbox"}', NULL),
	(186, '2026-12-31 13:20:38.701801+00', 'payment.open', 'bce8vm0648p27v4xrpb3nje6qw', NULL, NULL, 'workflow', NULL, '{"id": "xtspoad4nxd3uxcd3czdecdzar", "amount": 5660, "provider": "sandbox"}', NULL),
	(187, '2026-12-31 13:20:38.759031+00', 'payment.paid', 'bce8vm0648p27v4xrpb3nje6qw', NULL, NULL, 'webhook', NULL, '{"id": "xtspoad4nxd3uxcd3czdecdzar", "amount": 5660, "paid_at": "2026-12-31T13:20:38.714364+00:00", "provider": "sandbox", "assigned_to": "tickets"}', NULL),
	(188, '2026-12-31 13:20:38.763635+00', 'ticket.valid', 'bce8vm0648p27v4xrpb3nje6qw', 'ue65ojsekrml4xwklnce7i5dtk', '~1', 'webhook', NULL, '{"id": "hmnedn4rcdxkxzfhw4cfd7mfnc"}', NULL),
	(189, '2026-12-31 13:20:38.763747+00', 'ticket.valid', 'bce8vm0648p27v4xrpb3nje6qw', 'ue65ojsekrml4xwklnce7i5dtk', '~2', 'webhook', NULL, '{"id": "6yczq52krmef5o4ynm3to5zduj"}', NULL),
	(190, '2026-12-31 13:20:38.763851+00', 'seat.sold', 'bce8vm0648p27v4xrpb3nje6qw', 'ue65ojsekrml4xwklnce7i5dtk', '~1', 'webhook', NULL, '{}', NULL),
	(191, '2026-12-31 13:20:38.763895+00', 'seat.sold', 'bce8vm0648p27v4xrpb3nje6qw', 'ue65ojsekrml4xwklnce7i5dtk', '~2', 'webhook', NULL, '{}', NULL),
	(192, '2026-12-31 13:20:38.763959+00', 'booking.confirmed', 'bce8vm0648p27v4xrpb3nje6qw', 'ue65ojsekrml4xwklnce7i5dtk', NULL, 'webhook', NULL, '{"seats": ["~1", "~2"], "total": 5660}', NULL),
	(194, '2026-12-31 13:20:38.866597+00', 'booking.held', 'jnkha330tczpmbg41q6h3qm4m0', 's2mriopttv5e4s5uxsqazscbei', NULL, 'workflow', NULL, '{"seats": ["E1", "E2"], "total": 7880}', NULL),
	(195, '2026-12-31 13:20:38.870447+00', 'seat.held', 'jnkha330tczpmbg41q6h3qm4m0', 's2mriopttv5e4s5uxsqazscbei', 'E1', 'workflow', NULL, '{}', NULL),
	(196, '2026-12-31 13:20:38.870535+00', 'seat.held', 'jnkha330tczpmbg41q6h3qm4m0', 's2mriopttv5e4s5uxsqazscbei', 'E2', 'workflow', NULL, '{}', NULL),
	(197, '2026-12-31 13:20:38.871464+00', 'member.named', 'jnkha330tczpmbg41q6h3qm4m0', 's2mriopttv5e4s5uxsqazscbei', NULL, 'staff', 'admin-token', '{"points": 0, "member_id": "e4fp4h5iepnigpz4r4phealx6q"}', NULL),
	(198, '2026-12-31 13:20:38.872019+00', 'payment.creating', 'jnkha330tczpmbg41q6h3qm4m0', NULL, NULL, 'workflow', NULL, '{"id": "l2ci37w7lwtu6hthgja6gfm3c4", "amount": 7880, "provider": "counter"}', NULL),
	(199, '2026-12-31 13:20:38.873883+00', 'payment.paid', 'jnkha330tczpmbg41q6h3qm4m0', NULL, NULL, 'workflow', NULL, '{"id": "l2ci37w7lwtu6hthgja6gfm3c4", "amount": 7880, "paid_at": "2026-12-31T13:20:38.865272+00:00", "provider": "counter", "assigned_to": "tickets"}', NULL),
	(200, '2026-12-31 13:20:38.879328+00', 'ticket.valid', 'jnkha330tczpmbg41q6h3qm4m0', 's2mriopttv5e4s5uxsqazscbei', 'E1', 'workflow', NULL, '{"id": "53izmkeo7vgqhs2kwurzh4snnf"}', NULL),
	(201, '2026-12-31 13:20:38.879446+00', 'ticket.valid', 'jnkha330tczpmbg41q6h3qm4m0', 's2mriopttv5e4s5uxsqazscbei', 'E2', 'workflow', NULL, '{"id": "ignydganuzbampfl6noybqabvq"}', NULL),
	(202, '2026-12-31 13:20:38.879584+00', 'seat.sold', 'jnkha330tczpmbg41q6h3qm4m0', 's2mriopttv5e4s5uxsqazscbei', 'E1', 'workflow', NULL, '{}', NULL),
	(203, '2026-12-31 13:20:38.879646+00', 'seat.sold', 'jnkha330tczpmbg41q6h3qm4m0', 's2mriopttv5e4s5uxsqazscbei', 'E2', 'workflow', NULL, '{}', NULL),
	(204, '2026-12-31 13:20:38.87977+00', 'booking.confirmed', 'jnkha330tczpmbg41q6h3qm4m0', 's2mriopttv5e4s5uxsqazscbei', NULL, 'workflow', NULL, '{"seats": ["E1", "E2"], "total": 7880}', NULL),
	(205, '2026-12-31 13:20:38.927027+00', 'seat.available', 'jnkha330tczpmbg41q6h3qm4m0', 's2mriopttv5e4s5uxsqazscbei', 'E2', 'staff', 'admin-token', '{}', NULL),
	(146, '2026-12-31 13:20:37.518471+00', 'booking.held', '9h0202369mmvwcsgxyrvhgb4gw', 's2mriopttv5e4s5uxsqazscbei', NULL, 'workflow', NULL, '{"seats": ["C1"], "total": 4705}', NULL),
	(147, '2026-12-31 13:20:37.52037+00', 'seat.held', '9h0202369mmvwcsgxyrvhgb4gw', 's2mriopttv5e4s5uxsqazscbei', 'C1', 'workflow', NULL, '{}', NULL),
	(148, '2026-12-31 13:20:37.521646+00', 'payment.creating', '9h0202369mmvwcsgxyrvhgb4gw', NULL, NULL, 'workflow', NULL, '{"id": "6yej43qtcsmr4lemk2vceeotfb", "amount": 4705, "provider": "sandbox"}', NULL),
	(149, '2026-12-31 13:20:37.536625+00', 'payment.open', '9h0202369mmvwcsgxyrvhgb4gw', NULL, NULL, 'workflow', NULL, '{"id": "6yej43qtcsmr4lemk2vceeotfb", "amount": 4705, "provider": "sandbox"}', NULL),
	(150, '2026-12-31 13:20:37.617688+00', 'payment.paid', '9h0202369mmvwcsgxyrvhgb4gw', NULL, NULL, 'webhook', NULL, '{"id": "6yej43qtcsmr4lemk2vceeotfb", "amount": 4705, "paid_at": "2026-12-31T13:20:37.545558+00:00", "provider": "sandbox", "assigned_to": "tickets"}', NULL),
	(151, '2026-12-31 13:20:37.618612+00', 'ticket.valid', '9h0202369mmvwcsgxyrvhgb4gw', 's2mriopttv5e4s5uxsqazscbei', 'C1', 'webhook', NULL, '{"id": "pcdgbygbbtx6p47clc5igtliam"}', NULL),
	(152, '2026-12-31 13:20:37.618712+00', 'seat.sold', '9h0202369mmvwcsgxyrvhgb4gw', 's2mriopttv5e4s5uxsqazscbei', 'C1', 'webhook', NULL, '{}', NULL),
	(153, '2026-12-31 13:20:37.618763+00', 'booking.confirmed', '9h0202369mmvwcsgxyrvhgb4gw', 's2mriopttv5e4s5uxsqazscbei', NULL, 'webhook', NULL, '{"seats": ["C1"], "total": 4705}', NULL),
	(154, '2026-12-31 13:20:37.666427+00', 'seat.available', '9h0202369mmvwcsgxyrvhgb4gw', 's2mriopttv5e4s5uxsqazscbei', 'C1', 'staff', 'admin-token', '{}', NULL);
INSERT INTO public.events OVERRIDING SYSTEM VALUE VALUES
	(155, '2026-12-31 13:20:37.666933+00', 'seat.sold', '9h0202369mmvwcsgxyrvhgb4gw', 's2mriopttv5e4s5uxsqazscbei', 'C2', 'staff', 'admin-token', '{}', NULL),
	(156, '2026-12-31 13:20:37.671504+00', 'booking.reseated', '9h0202369mmvwcsgxyrvhgb4gw', 's2mriopttv5e4s5uxsqazscbei', NULL, 'staff', 'admin-token', '{"seats": ["C2"], "new_seats": ["C2"], "old_seats": ["C1"]}', NULL),
	(162, '2026-12-31 13:20:37.964248+00', 'refund.succeeded', '9h0202369mmvwcsgxyrvhgb4gw', NULL, NULL, 'workflow', NULL, '{"id": "7hgn9dan7mqmjg1dz9dgp9g4d4", "fee": 0, "seats": [], "amount": 500, "reason": "goodwill", "by_hand": false}', NULL),
	(217, '2026-12-31 13:20:39.153396+00', 'booking.held', 'av5saey2wh65fgbnggbat1q1kc', 's2mriopttv5e4s5uxsqazscbei', NULL, 'workflow', NULL, '{"seats": ["F3"], "total": 4705}', NULL),
	(218, '2026-12-31 13:20:39.157347+00', 'seat.held', 'av5saey2wh65fgbnggbat1q1kc', 's2mriopttv5e4s5uxsqazscbei', 'F3', 'workflow', NULL, '{}', NULL),
	(219, '2026-12-31 13:20:39.158017+00', 'payment.creating', 'av5saey2wh65fgbnggbat1q1kc', NULL, NULL, 'workflow', NULL, '{"id": "ilnutdehiy6g5pyjssay7lsooz", "amount": 4705, "provider": "sandbox"}', NULL),
	(221, '2026-12-31 13:20:39.243811+00', 'payment.paid', 'av5saey2wh65fgbnggbat1q1kc', NULL, NULL, 'webhook', NULL, '{"id": "ilnutdehiy6g5pyjssay7lsooz", "amount": 4705, "paid_at": "2026-12-31T13:20:39.178187+00:00", "provider": "sandbox", "assigned_to": "tickets"}', NULL),
	(222, '2026-12-31 13:20:39.24617+00', 'ticket.valid', 'av5saey2wh65fgbnggbat1q1kc', 's2mriopttv5e4s5uxsqazscbei', 'F3', 'webhook', NULL, '{"id": "eqdiinzpxhaqnfnovkqn7l66eq"}', NULL),
	(223, '2026-12-31 13:20:39.246287+00', 'seat.sold', 'av5saey2wh65fgbnggbat1q1kc', 's2mriopttv5e4s5uxsqazscbei', 'F3', 'webhook', NULL, '{}', NULL),
	(224, '2026-12-31 13:20:39.24634+00', 'booking.confirmed', 'av5saey2wh65fgbnggbat1q1kc', 's2mriopttv5e4s5uxsqazscbei', NULL, 'webhook', NULL, '{"seats": ["F3"], "total": 4705}', NULL),
	(163, '2026-12-31 13:20:38.028504+00', 'booking.held', 'wk13za5vxnp9gxav5x2dwhfxkm', 's2mriopttv5e4s5uxsqazscbei', NULL, 'workflow', NULL, '{"seats": ["C3"], "total": 4705}', NULL),
	(164, '2026-12-31 13:20:38.031288+00', 'seat.held', 'wk13za5vxnp9gxav5x2dwhfxkm', 's2mriopttv5e4s5uxsqazscbei', 'C3', 'workflow', NULL, '{}', NULL),
	(165, '2026-12-31 13:20:38.034984+00', 'payment.creating', 'wk13za5vxnp9gxav5x2dwhfxkm', NULL, NULL, 'workflow', NULL, '{"id": "g3s4ipmugbtmz22nnoseb4qq3f", "amount": 4705, "provider": "sandbox"}', NULL),
	(167, '2026-12-31 13:20:38.236668+00', 'payment.paid', 'wk13za5vxnp9gxav5x2dwhfxkm', NULL, NULL, 'webhook', NULL, '{"id": "g3s4ipmugbtmz22nnoseb4qq3f", "amount": 4705, "paid_at": "2026-12-31T13:20:38.067616+00:00", "provider": "sandbox", "assigned_to": "tickets"}', NULL),
	(168, '2026-12-31 13:20:38.238592+00', 'ticket.valid', 'wk13za5vxnp9gxav5x2dwhfxkm', 's2mriopttv5e4s5uxsqazscbei', 'C3', 'webhook', NULL, '{"id": "ql3o2ntc5n6j2g6d4iadj2r5zk"}', NULL),
	(169, '2026-12-31 13:20:38.23883+00', 'seat.sold', 'wk13za5vxnp9gxav5x2dwhfxkm', 's2mriopttv5e4s5uxsqazscbei', 'C3', 'webhook', NULL, '{}', NULL),
	(170, '2026-12-31 13:20:38.238883+00', 'booking.confirmed', 'wk13za5vxnp9gxav5x2dwhfxkm', 's2mriopttv5e4s5uxsqazscbei', NULL, 'webhook', NULL, '{"seats": ["C3"], "total": 4705}', NULL),
	(206, '2026-12-31 13:20:38.930403+00', 'refund.pending', 'jnkha330tczpmbg41q6h3qm4m0', NULL, NULL, 'staff', 'admin-token', '{"id": "4gajmnsy627vya5j6m1bwe06eg", "fee": 0, "seats": ["E2"], "amount": 3380, "reason": "staff", "by_hand": false}', NULL),
	(207, '2026-12-31 13:20:38.936429+00', 'ticket.void', 'jnkha330tczpmbg41q6h3qm4m0', 's2mriopttv5e4s5uxsqazscbei', 'E2', 'staff', 'admin-token', '{"id": "ignydganuzbampfl6noybqabvq"}', NULL),
	(208, '2026-12-31 13:20:38.947176+00', 'refund.succeeded', 'jnkha330tczpmbg41q6h3qm4m0', NULL, NULL, 'staff', 'admin-token', '{"id": "4gajmnsy627vya5j6m1bwe06eg", "fee": 0, "seats": ["E2"], "amount": 3380, "reason": "staff", "by_hand": true}', NULL),
	(212, '2026-12-31 13:20:39.064248+00', 'booking.held', 't3h4gnp3c1wm456ttcfex5jkpr', 's2mriopttv5e4s5uxsqazscbei', NULL, 'workflow', NULL, '{"seats": ["F1", "F2"], "total": 7875}', NULL),
	(213, '2026-12-31 13:20:39.070004+00', 'seat.held', 't3h4gnp3c1wm456ttcfex5jkpr', 's2mriopttv5e4s5uxsqazscbei', 'F1', 'workflow', NULL, '{}', NULL),
	(214, '2026-12-31 13:20:39.070158+00', 'seat.held', 't3h4gnp3c1wm456ttcfex5jkpr', 's2mriopttv5e4s5uxsqazscbei', 'F2', 'workflow', NULL, '{}', NULL),
	(220, '2026-12-31 13:20:39.168435+00', 'payment.open', 'av5saey2wh65fgbnggbat1q1kc', NULL, NULL, 'workflow', NULL, '{"id": "ilnutdehiy6g5pyjssay7lsooz", "amount": 4705, "provider": "sandbox"}', NULL),
	(225, '2026-12-31 13:20:40.676887+00', 'booking.held', '6zfkqox7x46zsws5ijct3d4deo', '7tp26a4b35yldanqq42ihivga2', NULL, 'sql', NULL, '{"seats": ["A1", "A2"], "total": 8285}', NULL),
	(226, '2026-12-31 13:20:40.680584+00', 'seat.held', '6zfkqox7x46zsws5ijct3d4deo', '7tp26a4b35yldanqq42ihivga2', 'A1', 'sql', NULL, '{}', NULL),
	(227, '2026-12-31 13:20:40.680775+00', 'seat.held', '6zfkqox7x46zsws5ijct3d4deo', '7tp26a4b35yldanqq42ihivga2', 'A2', 'sql', NULL, '{}', NULL),
	(228, '2026-12-31 13:20:40.684114+00', 'payment.creating', '6zfkqox7x46zsws5ijct3d4deo', NULL, NULL, 'sql', NULL, '{"id": "tgm3edw5c6s6jlv2jo7cqy6iyd", "amount": 8285, "provider": "sandbox"}', NULL),
	(229, '2026-12-31 13:20:40.688858+00', 'payment.open', '6zfkqox7x46zsws5ijct3d4deo', NULL, NULL, 'sql', NULL, '{"id": "tgm3edw5c6s6jlv2jo7cqy6iyd", "amount": 8285, "provider": "sandbox"}', NULL),
	(230, '2026-12-31 13:20:40.708908+00', 'booking.held', 'ekgdgqkrm4vsneo2cnt5hdekkn', '7tp26a4b35yldanqq42ihivga2', NULL, 'sql', NULL, '{"seats": ["G1", "G2"], "total": 7497}', NULL),
	(231, '2026-12-31 13:20:40.70988+00', 'seat.held', 'ekgdgqkrm4vsneo2cnt5hdekkn', '7tp26a4b35yldanqq42ihivga2', 'G1', 'sql', NULL, '{}', NULL),
	(232, '2026-12-31 13:20:40.709991+00', 'seat.held', 'ekgdgqkrm4vsneo2cnt5hdekkn', '7tp26a4b35yldanqq42ihivga2', 'G2', 'sql', NULL, '{}', NULL),
	(233, '2026-12-31 13:20:40.71101+00', 'payment.creating', 'ekgdgqkrm4vsneo2cnt5hdekkn', NULL, NULL, 'sql', NULL, '{"id": "rm54rkgufdrppotloxhran4s5a", "amount": 7497, "provider": "sandbox"}', NULL),
	(234, '2026-12-31 13:20:40.715944+00', 'payment.open', 'ekgdgqkrm4vsneo2cnt5hdekkn', NULL, NULL, 'sql', NULL, '{"id": "rm54rkgufdrppotloxhran4s5a", "amount": 7497, "provider": "sandbox"}', NULL),
	(235, '2026-12-31 13:20:40.731211+00', 'payment.paid', 'ekgdgqkrm4vsneo2cnt5hdekkn', NULL, NULL, 'sql', NULL, '{"id": "rm54rkgufdrppotloxhran4s5a", "amount": 7497, "paid_at": "2026-12-31T13:20:40.707895+00:00", "provider": "sandbox", "assigned_to": "tickets"}', NULL),
	(236, '2026-12-31 13:20:40.740221+00', 'ticket.valid', 'ekgdgqkrm4vsneo2cnt5hdekkn', '7tp26a4b35yldanqq42ihivga2', 'G1', 'sql', NULL, '{"id": "3drk5tzclmzeycvmtyu5hwvi4p"}', NULL),
	(237, '2026-12-31 13:20:40.74134+00', 'ticket.valid', 'ekgdgqkrm4vsneo2cnt5hdekkn', '7tp26a4b35yldanqq42ihivga2', 'G2', 'sql', NULL, '{"id": "guxrz5q2nmpi4hqng5qsm3cuyj"}', NULL),
	(238, '2026-12-31 13:20:40.742938+00', 'seat.sold', 'ekgdgqkrm4vsneo2cnt5hdekkn', '7tp26a4b35yldanqq42ihivga2', 'G1', 'sql', NULL, '{}', NULL),
	(239, '2026-12-31 13:20:40.743094+00', 'seat.sold', 'ekgdgqkrm4vsneo2cnt5hdekkn', '7tp26a4b35yldanqq42ihivga2', 'G2', 'sql', NULL, '{}', NULL),
	(240, '2026-12-31 13:20:40.743238+00', 'booking.confirmed', 'ekgdgqkrm4vsneo2cnt5hdekkn', '7tp26a4b35yldanqq42ihivga2', NULL, 'sql', NULL, '{"seats": ["G1", "G2"], "total": 7497}', NULL),
	(241, '2026-12-31 13:20:40.759319+00', 'booking.held', 'bgfe7ftnyh4e4p3obgl6xnktpw', '7tp26a4b35yldanqq42ihivga2', NULL, 'sql', NULL, '{"seats": ["B1", "B2"], "total": 8285}', NULL),
	(242, '2026-12-31 13:20:40.760559+00', 'seat.held', 'bgfe7ftnyh4e4p3obgl6xnktpw', '7tp26a4b35yldanqq42ihivga2', 'B1', 'sql', NULL, '{}', NULL),
	(243, '2026-12-31 13:20:40.760635+00', 'seat.held', 'bgfe7ftnyh4e4p3obgl6xnktpw', '7tp26a4b35yldanqq42ihivga2', 'B2', 'sql', NULL, '{}', NULL),
	(244, '2026-12-31 13:20:40.761383+00', 'payment.creating', 'bgfe7ftnyh4e4p3obgl6xnktpw', NULL, NULL, 'sql', NULL, '{"id": "p22pqjbiao3qk2afvnhl4tr2re", "amount": 8285, "provider": "sandbox"}', NULL),
	(245, '2026-12-31 13:20:40.762791+00', 'payment.open', 'bgfe7ftnyh4e4p3obgl6xnktpw', NULL, NULL, 'sql', NULL, '{"id": "p22pqjbiao3qk2afvnhl4tr2re", "amount": 8285, "provider": "sandbox"}', NULL),
	(246, '2026-12-31 13:20:40.766708+00', 'payment.paid', 'bgfe7ftnyh4e4p3obgl6xnktpw', NULL, NULL, 'sql', NULL, '{"id": "p22pqjbiao3qk2afvnhl4tr2re", "amount": 8285, "paid_at": "2026-12-31T13:20:40.758536+00:00", "provider": "sandbox", "assigned_to": "tickets"}', NULL),
	(247, '2026-12-31 13:20:40.768181+00', 'ticket.valid', 'bgfe7ftnyh4e4p3obgl6xnktpw', '7tp26a4b35yldanqq42ihivga2', 'B1', 'sql', NULL, '{"id": "bo5kg2yeaaepqlfguddygmoqpl"}', NULL),
	(248, '2026-12-31 13:20:40.76834+00', 'ticket.valid', 'bgfe7ftnyh4e4p3obgl6xnktpw', '7tp26a4b35yldanqq42ihivga2', 'B2', 'sql', NULL, '{"id": "ww5oolyewfosdsqhegt3j35zdz"}', NULL),
	(249, '2026-12-31 13:20:40.768519+00', 'seat.sold', 'bgfe7ftnyh4e4p3obgl6xnktpw', '7tp26a4b35yldanqq42ihivga2', 'B1', 'sql', NULL, '{}', NULL),
	(250, '2026-12-31 13:20:40.768551+00', 'seat.sold', 'bgfe7ftnyh4e4p3obgl6xnktpw', '7tp26a4b35yldanqq42ihivga2', 'B2', 'sql', NULL, '{}', NULL),
	(251, '2026-12-31 13:20:40.768615+00', 'booking.confirmed', 'bgfe7ftnyh4e4p3obgl6xnktpw', '7tp26a4b35yldanqq42ihivga2', NULL, 'sql', NULL, '{"seats": ["B1", "B2"], "total": 8285}', NULL),
	(252, '2026-12-31 13:20:40.777294+00', 'seat.available', 'bgfe7ftnyh4e4p3obgl6xnktpw', '7tp26a4b35yldanqq42ihivga2', 'B1', 'sql', NULL, '{}', NULL),
	(253, '2026-12-31 13:20:40.780184+00', 'refund.pending', 'bgfe7ftnyh4e4p3obgl6xnktpw', NULL, NULL, 'sql', NULL, '{"id": "egmiroe42xctgpw3rmqqtbap5o", "fee": 0, "seats": ["B1"], "amount": 4705, "reason": "staff", "by_hand": false}', NULL),
	(254, '2026-12-31 13:20:40.784462+00', 'ticket.void', 'bgfe7ftnyh4e4p3obgl6xnktpw', '7tp26a4b35yldanqq42ihivga2', 'B1', 'sql', NULL, '{"id": "bo5kg2yeaaepqlfguddygmoqpl"}', NULL),
	(255, '2026-12-31 13:20:40.810231+00', 'booking.held', 'e23azdv5bzqycxr6logd3fxuhj', '7tp26a4b35yldanqq42ihivga2', NULL, 'sql', NULL, '{"seats": ["C1"], "total": 4705}', NULL),
	(256, '2026-12-31 13:20:40.811203+00', 'seat.held', 'e23azdv5bzqycxr6logd3fxuhj', '7tp26a4b35yldanqq42ihivga2', 'C1', 'sql', NULL, '{}', NULL),
	(257, '2026-12-31 13:20:40.812288+00', 'payment.creating', 'e23azdv5bzqycxr6logd3fxuhj', NULL, NULL, 'sql', NULL, '{"id": "lerfp63lqoixwfhqkhxmwuudno", "amount": 4705, "provider": "sandbox"}', NULL),
	(258, '2026-12-31 13:20:40.813948+00', 'payment.open', 'e23azdv5bzqycxr6logd3fxuhj', NULL, NULL, 'sql', NULL, '{"id": "lerfp63lqoixwfhqkhxmwuudno", "amount": 4705, "provider": "sandbox"}', NULL),
	(259, '2026-12-31 13:20:40.817729+00', 'payment.paid', 'e23azdv5bzqycxr6logd3fxuhj', NULL, NULL, 'sql', NULL, '{"id": "lerfp63lqoixwfhqkhxmwuudno", "amount": 4705, "paid_at": "2026-12-31T13:20:40.809711+00:00", "provider": "sandbox", "assigned_to": "tickets"}', NULL),
	(260, '2026-12-31 13:20:40.81896+00', 'ticket.valid', 'e23azdv5bzqycxr6logd3fxuhj', '7tp26a4b35yldanqq42ihivga2', 'C1', 'sql', NULL, '{"id": "uumaexe4tkravjixkrzj2mttzt"}', NULL),
	(261, '2026-12-31 13:20:40.819177+00', 'seat.sold', 'e23azdv5bzqycxr6logd3fxuhj', '7tp26a4b35yldanqq42ihivga2', 'C1', 'sql', NULL, '{}', NULL),
	(262, '2026-12-31 13:20:40.819238+00', 'booking.confirmed', 'e23azdv5bzqycxr6logd3fxuhj', '7tp26a4b35yldanqq42ihivga2', NULL, 'sql', NULL, '{"seats": ["C1"], "total": 4705}', NULL),
	(263, '2026-12-31 13:20:40.82623+00', 'seat.available', 'e23azdv5bzqycxr6logd3fxuhj', '7tp26a4b35yldanqq42ihivga2', 'C1', 'sql', NULL, '{}', NULL),
	(264, '2026-12-31 13:20:40.827669+00', 'refund.pending', 'e23azdv5bzqycxr6logd3fxuhj', NULL, NULL, 'sql', NULL, '{"id": "gdptybkd6pui2hvw3xqepbsney", "fee": 0, "seats": ["C1"], "amount": 4705, "reason": "staff", "by_hand": false}', NULL),
	(265, '2026-12-31 13:20:40.829258+00', 'ticket.void', 'e23azdv5bzqycxr6logd3fxuhj', '7tp26a4b35yldanqq42ihivga2', 'C1', 'sql', NULL, '{"id": "uumaexe4tkravjixkrzj2mttzt"}', NULL),
	(266, '2026-12-31 13:20:40.830281+00', 'booking.cancelled', 'e23azdv5bzqycxr6logd3fxuhj', '7tp26a4b35yldanqq42ihivga2', NULL, 'sql', NULL, '{"seats": ["C1"], "total": 4705, "ended_reason": "refunded"}', NULL),
	(267, '2026-12-31 13:20:40.839927+00', 'refund.succeeded', 'e23azdv5bzqycxr6logd3fxuhj', NULL, NULL, 'sql', NULL, '{"id": "gdptybkd6pui2hvw3xqepbsney", "fee": 0, "seats": ["C1"], "amount": 4705, "reason": "staff", "by_hand": false}', NULL),
	(268, '2026-12-31 13:20:40.852761+00', 'booking.held', 'pxjlpvap7pnxv65f4dikee7j5d', '7tp26a4b35yldanqq42ihivga2', NULL, 'sql', NULL, '{"seats": ["D1"], "total": 4705}', NULL),
	(269, '2026-12-31 13:20:40.853171+00', 'seat.held', 'pxjlpvap7pnxv65f4dikee7j5d', '7tp26a4b35yldanqq42ihivga2', 'D1', 'sql', NULL, '{}', NULL),
	(270, '2026-12-31 13:20:40.85382+00', 'payment.creating', 'pxjlpvap7pnxv65f4dikee7j5d', NULL, NULL, 'sql', NULL, '{"id": "xwtm3rlc5es77smyaxzc6zoa73", "amount": 4705, "provider": "sandbox"}', NULL),
	(271, '2026-12-31 13:20:40.856586+00', 'payment.open', 'pxjlpvap7pnxv65f4dikee7j5d', NULL, NULL, 'sql', NULL, '{"id": "xwtm3rlc5es77smyaxzc6zoa73", "amount": 4705, "provider": "sandbox"}', NULL),
	(272, '2026-12-31 13:20:40.860007+00', 'seat.available', 'pxjlpvap7pnxv65f4dikee7j5d', '7tp26a4b35yldanqq42ihivga2', 'D1', 'sql', NULL, '{}', NULL),
	(273, '2026-12-31 13:20:40.860561+00', 'booking.cancelled', 'pxjlpvap7pnxv65f4dikee7j5d', '7tp26a4b35yldanqq42ihivga2', NULL, 'sql', NULL, '{"seats": ["D1"], "total": 4705, "ended_reason": "customer"}', NULL),
	(274, '2026-12-31 13:20:40.862118+00', 'payment.closed', 'pxjlpvap7pnxv65f4dikee7j5d', NULL, NULL, 'sql', NULL, '{"id": "xwtm3rlc5es77smyaxzc6zoa73", "amount": 4705, "provider": "sandbox"}', NULL),
	(275, '2026-12-31 13:20:40.866768+00', 'booking.held', 'mkifeq2yvqem2zhrriemf5vf5f', '7tp26a4b35yldanqq42ihivga2', NULL, 'sql', NULL, '{"seats": ["E1"], "total": 4705}', NULL),
	(276, '2026-12-31 13:20:40.867183+00', 'seat.held', 'mkifeq2yvqem2zhrriemf5vf5f', '7tp26a4b35yldanqq42ihivga2', 'E1', 'sql', NULL, '{}', NULL),
	(277, '2026-12-31 13:20:40.867788+00', 'payment.creating', 'mkifeq2yvqem2zhrriemf5vf5f', NULL, NULL, 'sql', NULL, '{"id": "h7t4tkvvv27hswjztv52idawij", "amount": 4705, "provider": "sandbox"}', NULL),
	(278, '2026-12-31 13:20:40.869185+00', 'payment.open', 'mkifeq2yvqem2zhrriemf5vf5f', NULL, NULL, 'sql', NULL, '{"id": "h7t4tkvvv27hswjztv52idawij", "amount": 4705, "provider": "sandbox"}', NULL),
	(279, '2026-12-31 13:20:40.872417+00', 'seat.available', 'mkifeq2yvqem2zhrriemf5vf5f', '7tp26a4b35yldanqq42ihivga2', 'E1', 'sql', NULL, '{}', NULL),
	(280, '2026-12-31 13:20:40.87298+00', 'booking.expired', 'mkifeq2yvqem2zhrriemf5vf5f', '7tp26a4b35yldanqq42ihivga2', NULL, 'sql', NULL, '{"seats": ["E1"], "total": 4705, "ended_reason": "timeout"}', NULL),
	(281, '2026-12-31 13:20:40.874282+00', 'payment.closed', 'mkifeq2yvqem2zhrriemf5vf5f', NULL, NULL, 'sql', NULL, '{"id": "h7t4tkvvv27hswjztv52idawij", "amount": 4705, "provider": "sandbox"}', NULL),
	(282, '2026-12-31 13:20:40.877702+00', 'booking.held', 'japbhynb7fh7wfj4hrdtyg75xk', '7tp26a4b35yldanqq42ihivga2', NULL, 'sql', NULL, '{"seats": ["F1"], "total": 4705}', NULL),
	(283, '2026-12-31 13:20:40.877991+00', 'seat.held', 'japbhynb7fh7wfj4hrdtyg75xk', '7tp26a4b35yldanqq42ihivga2', 'F1', 'sql', NULL, '{}', NULL),
	(284, '2026-12-31 13:20:40.878358+00', 'payment.creating', 'japbhynb7fh7wfj4hrdtyg75xk', NULL, NULL, 'sql', NULL, '{"id": "whxvfdntquujcdt7egsq3yftwj", "amount": 4705, "provider": "sandbox"}', NULL),
	(285, '2026-12-31 13:20:40.87917+00', 'payment.open', 'japbhynb7fh7wfj4hrdtyg75xk', NULL, NULL, 'sql', NULL, '{"id": "whxvfdntquujcdt7egsq3yftwj", "amount": 4705, "provider": "sandbox"}', NULL),
	(286, '2026-12-31 13:20:40.882307+00', 'seat.available', 'japbhynb7fh7wfj4hrdtyg75xk', '7tp26a4b35yldanqq42ihivga2', 'F1', 'sql', NULL, '{}', NULL),
	(287, '2026-12-31 13:20:40.88286+00', 'booking.expired', 'japbhynb7fh7wfj4hrdtyg75xk', '7tp26a4b35yldanqq42ihivga2', NULL, 'sql', NULL, '{"seats": ["F1"], "total": 4705, "ended_reason": "timeout"}', NULL),
	(288, '2026-12-31 13:20:40.883693+00', 'payment.paid', 'japbhynb7fh7wfj4hrdtyg75xk', NULL, NULL, 'sql', NULL, '{"id": "whxvfdntquujcdt7egsq3yftwj", "amount": 4705, "paid_at": "2026-12-31T13:20:40.880374+00:00", "provider": "sandbox", "assigned_to": "return"}', NULL),
	(289, '2026-12-31 13:20:40.884917+00', 'refund.pending', 'japbhynb7fh7wfj4hrdtyg75xk', NULL, NULL, 'sql', NULL, '{"id": "5ehomtnba4rhthvaiqvne3kykl", "fee": 0, "seats": [], "amount": 4705, "reason": "late_payment", "by_hand": false}', NULL),
	(290, '2026-12-31 13:20:40.889102+00', 'refund.failed', 'japbhynb7fh7wfj4hrdtyg75xk', NULL, NULL, 'sql', NULL, '{"id": "5ehomtnba4rhthvaiqvne3kykl", "fee": 0, "seats": [], "amount": 4705, "reason": "late_payment", "by_hand": false}', NULL);
INSERT INTO public.exchanges VALUES
	('mzhzvshg1kdyvp7zw2c452mtvm', '{1}', '{B1}', '{1,2}', 4705, '4tsyhab3oizkqokji5uvxcyqvb'),
	('dq6rp89t9qan0cgqh6tns35zy0', '{1,2}', '{B2,B3}', '{1,3,2,4}', 8285, NULL);
INSERT INTO public.feed_entries VALUES
	(1, 1, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(2, 2, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(3, 3, NULL, '2026-12-31 13:20:40.934139+00'),
	(4, 4, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(5, 5, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(6, 6, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(7, 7, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(8, 8, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(9, 9, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(10, 10, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(11, 11, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(12, 12, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(13, 13, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(14, 14, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(15, 15, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(16, 16, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(17, 17, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(18, 18, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(19, 19, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(20, 20, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(21, 21, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(22, 22, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(23, 23, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(24, 24, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(25, 25, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(26, 26, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(27, 27, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(28, 28, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(29, 29, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(30, 30, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(31, 31, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(32, 32, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(33, 33, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(34, 34, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(35, 35, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(36, 36, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(37, 37, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(38, 38, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(39, 39, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(40, 40, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(41, 41, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(42, 42, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(43, 43, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(44, 44, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(45, 45, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(46, 46, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(47, 47, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(48, 48, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(49, 49, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(50, 50, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(51, 51, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(52, 52, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(53, 53, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(54, 54, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(55, 55, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(56, 56, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(57, 57, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(58, 58, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(59, 59, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(60, 60, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(61, 61, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(62, 62, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(63, 63, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(64, 64, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(65, 65, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(66, 66, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(67, 67, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(68, 68, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(69, 69, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(70, 70, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(71, 71, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(72, 72, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(73, 73, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(74, 74, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(75, 75, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(76, 76, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(77, 77, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(78, 78, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(79, 79, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(80, 80, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(81, 81, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(82, 82, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(83, 83, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(84, 84, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(85, 85, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(86, 86, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(87, 87, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(88, 88, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(89, 89, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(90, 90, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(91, 91, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(92, 92, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(93, 93, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(94, 94, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(95, 95, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(96, 96, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(97, 97, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(98, 98, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(99, 99, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(100, 100, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00');
INSERT INTO public.feed_entries VALUES
	(101, 101, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(102, 102, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(103, 103, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(104, 104, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(105, 105, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(106, 106, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(107, 107, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(108, 108, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(109, 109, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(110, 110, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(111, 111, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(112, 112, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(113, 113, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(114, 114, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(115, 115, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(116, 116, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(117, 117, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(118, 118, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(119, 119, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(120, 120, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(121, 121, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(122, 122, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(123, 123, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(124, 124, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(125, 125, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(126, 126, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(127, 127, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(128, 128, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(129, 129, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(130, 130, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(131, 131, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(132, 132, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(133, 133, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(134, 134, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(135, 135, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(136, 136, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(137, 137, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(138, 138, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(139, 139, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(140, 140, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(141, 141, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(142, 142, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(143, 143, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(144, 144, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(145, 145, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(146, 146, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(147, 147, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(148, 148, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(149, 149, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(150, 150, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(151, 151, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(152, 152, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(153, 153, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(154, 154, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(155, 155, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(156, 156, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(157, 157, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(158, 158, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(159, 159, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(160, 160, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(161, 161, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(162, 162, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(163, 163, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(164, 164, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(165, 165, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(166, 166, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(167, 167, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(168, 168, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(169, 169, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(170, 170, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(171, 171, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(172, 172, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(173, 173, NULL, '2026-12-31 13:20:40.934139+00'),
	(174, 174, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(175, 175, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(176, 176, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(177, 177, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(178, 178, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(179, 179, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(180, 180, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(181, 181, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(182, 182, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(183, 183, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(184, 184, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(185, 185, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(186, 186, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(187, 187, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(188, 188, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(189, 189, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(190, 190, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(191, 191, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(192, 192, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(193, 193, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(194, 194, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(195, 195, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(196, 196, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(197, 197, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(198, 198, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(199, 199, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(200, 200, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00');
INSERT INTO public.feed_entries VALUES
	(201, 201, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(202, 202, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(203, 203, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(204, 204, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(205, 205, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(206, 206, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(207, 207, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(208, 208, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(209, 209, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(210, 210, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(211, 211, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(212, 212, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(213, 213, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(214, 214, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(215, 215, NULL, '2026-12-31 13:20:40.934139+00'),
	(216, 216, NULL, '2026-12-31 13:20:40.934139+00'),
	(217, 217, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(218, 218, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(219, 219, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(220, 220, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(221, 221, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(222, 222, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(223, 223, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(224, 224, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(225, 225, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(226, 226, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(227, 227, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(228, 228, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(229, 229, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(230, 230, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(231, 231, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(232, 232, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(233, 233, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(234, 234, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(235, 235, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(236, 236, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(237, 237, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(238, 238, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(239, 239, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(240, 240, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(241, 241, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(242, 242, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(243, 243, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(244, 244, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(245, 245, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(246, 246, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(247, 247, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(248, 248, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(249, 249, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(250, 250, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(251, 251, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(252, 252, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(253, 253, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(254, 254, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(255, 255, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(256, 256, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(257, 257, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(258, 258, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(259, 259, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(260, 260, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(261, 261, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(262, 262, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(263, 263, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(264, 264, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(265, 265, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(266, 266, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(267, 267, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(268, 268, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(269, 269, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(270, 270, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(271, 271, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(272, 272, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(273, 273, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(274, 274, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(275, 275, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(276, 276, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(277, 277, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(278, 278, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(279, 279, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(280, 280, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(281, 281, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(282, 282, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(283, 283, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(284, 284, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(285, 285, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(286, 286, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(287, 287, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(288, 288, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(289, 289, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00'),
	(290, 290, '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-31 13:20:40.934139+00');
INSERT INTO public.feed_progress VALUES
	(true, 0, 290, '{}');
INSERT INTO public.gift_card_codes VALUES
	('\x9599142310f15974dc720d610880cfe49255cd0a717a61574f949dc1520a9db1', 'f3m2reveq6vhiuqnoawupuuhws', '799R', '2026-12-31 13:20:34.735952+00', NULL),
	('\xe79c7c91ad467d2d5ffd14239d7d494849c0c08a432c40af30703af4a21a376d', '4sq4w3finqsnhjdjifdqfmfdij', 'C260', '2026-12-31 13:20:35.390328+00', NULL);
INSERT INTO public.goose_db_version VALUES
	(1, 0, true, '2026-12-31 13:20:29.075017'),
	(2, 1, true, '2026-12-31 13:20:29.100986'),
	(3, 2, true, '2026-12-31 13:20:29.173563'),
	(4, 3, true, '2026-12-31 13:20:29.181451'),
	(5, 4, true, '2026-12-31 13:20:29.208042'),
	(6, 5, true, '2026-12-31 13:20:29.21468'),
	(7, 6, true, '2026-12-31 13:20:29.21836'),
	(8, 7, true, '2026-12-31 13:20:29.227035'),
	(9, 8, true, '2026-12-31 13:20:29.228692'),
	(10, 9, true, '2026-12-31 13:20:29.239147'),
	(11, 10, true, '2026-12-31 13:20:29.244517'),
	(12, 11, true, '2026-12-31 13:20:29.264295'),
	(13, 12, true, '2026-12-31 13:20:29.272997'),
	(14, 13, true, '2026-12-31 13:20:29.276317'),
	(15, 14, true, '2026-12-31 13:20:29.281642'),
	(16, 15, true, '2026-12-31 13:20:29.284606'),
	(17, 16, true, '2026-12-31 13:20:29.288245'),
	(18, 17, true, '2026-12-31 13:20:29.290802'),
	(19, 18, true, '2026-12-31 13:20:29.293877'),
	(20, 19, true, '2026-12-31 13:20:29.308492'),
	(21, 20, true, '2026-12-31 13:20:29.313991'),
	(22, 21, true, '2026-12-31 13:20:29.321333'),
	(23, 22, true, '2026-12-31 13:20:29.322307'),
	(24, 23, true, '2026-12-31 13:20:29.336483'),
	(25, 24, true, '2026-12-31 13:20:29.338784'),
	(26, 25, true, '2026-12-31 13:20:29.342108'),
	(27, 26, true, '2026-12-31 13:20:29.349381'),
	(28, 27, true, '2026-12-31 13:20:29.353145'),
	(29, 28, true, '2026-12-31 13:20:29.354017'),
	(30, 29, true, '2026-12-31 13:20:29.355137'),
	(31, 30, true, '2026-12-31 13:20:29.357204'),
	(32, 31, true, '2026-12-31 13:20:29.361191'),
	(33, 32, true, '2026-12-31 13:20:29.363758'),
	(34, 33, true, '2026-12-31 13:20:29.368996'),
	(35, 34, true, '2026-12-31 13:20:29.392836'),
	(36, 35, true, '2026-12-31 13:20:29.430955'),
	(37, 36, true, '2026-12-31 13:20:29.444265'),
	(38, 37, true, '2026-12-31 13:20:29.467975'),
	(39, 38, true, '2026-12-31 13:20:29.471144'),
	(40, 39, true, '2026-12-31 13:20:29.48011'),
	(41, 40, true, '2026-12-31 13:20:29.483974'),
	(42, 41, true, '2026-12-31 13:20:29.506731'),
	(43, 42, true, '2026-12-31 13:20:29.520679'),
	(44, 43, true, '2026-12-31 13:20:29.537838'),
	(45, 44, true, '2026-12-31 13:20:29.540291'),
	(46, 45, true, '2026-12-31 13:20:29.550283'),
	(47, 46, true, '2026-12-31 13:20:29.552096');
INSERT INTO public.grants OVERRIDING SYSTEM VALUE VALUES
	('nhwibopqk4enjltkrct6evpwkz', 'cashier', '3wni75c3jvcnjlcwi53d6vr55d', 1);
INSERT INTO public.group_admissions VALUES
	('ga719494qsa57t6qhdb4kywqt8', '0qc49bjg4s0fjv3dfzx47qgd7c', '{mrny4j2ris5rjq63uijaqw33ty,tlc5t7vbxzfbl7vjtgq6ka3tvi}', '2026-12-31 13:20:34.087495+00', NULL);
INSERT INTO public.idempotency_keys VALUES
	('\xae67c5d955858419f051add3c59ca131eb7149cc0997233b8d4c373c5a180016', 'kmc6o5c24zzjw5vdkxihtmogut', '\xc3f60ba14a8752011957efc09015aae70c37413863e939184804593b60829006c2b4351c9519ad36e4f387d11025a069c462e2b8671334142969077e52f414b26be74b98c3531bf56f07a2bf06809dc2d2a693fc6ea1ef67205f534d80cdaf0f6898030230205bc4b490e57c1784b150923e8b6703e4d4bb136caf90cce28b1cb50c9e99f100e16ac4d38cda836a213bcfecd62c09edc745d1aaa7889e783c7b1fd3f785981dae747b9b8f3c5c82c9bdb78a3435f9c2d7c33b682f11b0cec355920b07bd0b09656a42ae7b9488fb6ea336ea47db598c4bf1e84bcd7adde0cbbaf67fff12ba3e325c2afedcb24e80d6bcf0b1dbdcb6dea5b324066496a9cbe120299bf4b890f961ddcf3a785e58398ea4a5a3221abc930af234581704fffa24432b807b62d5b017d676e389e42ae3eafd264d8e5d1a4713ba36438b8a70b64f3fd6734d592f0fdc3d18f8e6bc1d9cc556f60ced6a5082c5ea53e1d56ff6c7a362e805edc092d3cff71d9b88231b3767445fbcb350ea6eef743e3e66347c3ebf7eef95bed89d5c3d1836336ff4d42860020a5366c84e4e27b0c3bc395af47029de480f4319af15a37f37dca1570070b30a6b2505be47d96797517e8e76b551373bcaafb19ebebdfa10352827645380544fc9ac5abbe6050b1b2024024c3e75b3452dca9ae07f843a', '2026-12-31 13:20:53.527844+00', '2026-12-31 13:20:33.527844+00'),
	('\x70015cb14acc632109372b02467501e239edeca322d91b1ed9917ffdbe64d499', 'wudcikmlt3mu5tubzz5xzgyxxh', '\x9124ec4de66a2d6b486fa3fd82435d355a9543f316949f816426f3912c48dbb310389af8b1e737ecdc28cbcf8012020d0c39113418ff7cfbc6d5060796f7155a9f5690b10a99ab3f6a6622f056d605bde9e9aac0180ee0fba4340823507d1fca5126f5d02edd8d46c5419e61aea9f0080efe6768052dbd155fe775feee7c91a2e7dc1c4ada30739a0e406c80743bbfc10005ce1a8d14772ba47e0f01c9a039de372ffaa596fe2c3eba786d40c19772abb33f7ff007a47cb3888edce1e9f2357b620ee1772179ab679cc2fb594aa67053a0f130f41f3904dc283dec9bea10891a2668792ab324aafdec2f600d2f3ac22768a82f127c2dc48bfe5c0f6d08553443af671f935db5b6f4f70dec418c5e0923a59d515998cade3ec3e21c4ef5a7e224f1b4040e3761240e2aad2f93a7a6ac1ff45a2a2bd62e39384b411b3de27605389b51054c646e5ae5daab0e8689bd65d3f5c2574f1c2cd449d9616c4be680256a1d369ec79a4be420939d3f75e1a1ceade23999706c1424808a6a3334e1bc7ce25afa516be477391ec12675c2af254cbd7deb9201152ae1f2b478c898d05264fe84df2aabf086b463db8f4f706bfc32eba438dada7ac9a7a8e07b7784557ba6bfd71f2273c62850d5af3f88a7b06e769285a43093a912750bee6080fa6c6ef5ef88839bc35c9f3e66bd29b44a3f4b9128fdf430fadfaa57c84b460adeb4bda8ff7b831fb17a8ff7', '2026-12-31 13:20:53.533882+00', '2026-12-31 13:20:33.533882+00'),
	('\x9ba49999ea09fc2dd2cdc76d25dede0a372a66fe57fe0fe255dbfe733db0b5e9', 'dbmebjyy7wlzp5yjbhtsu4q2y6', '\x29cd733c1f856a294514c32c164c1804799fd01fb9e11781f5ada4e86977c05e4fb9035785038d27d459bb52423d8c2d919352e3952481280162c26c56d793fb282e0b5df716d4e3aece8c50783b41cdcb94643e86abf577bf894981dab818ac0043dc276677d656fc6e14355f3316695816c320fe4534729dc060bd41821a9b06c46fdd7401cc4739260c4a2dd3f1d041a1e1ee1d8f1d1a14a8b6062c92cdb8b013e344eb8c334fb2813ec5b09cf647898a7a0b4883abb18c87330b28e3dfa25c19794a7f32846f92df169fe209b91fe31b17baded8aaa1bd8a7d7237b6d89028cc1898bb75c5078e1016d77204cfef382aa7f0024d6f09333b71de48d8038b253b45de0e46ae54cd2890d37afb4dbb60fede3dc45498afb901f9428ff4948bf3b6aca10397f2cb00a4068d4a10914448777ad17995844c692bf1c7ea2c34ab35fc1f87fb7660e80e12f310b57f978a17fdea0e1cabebc3bcdc76c67eecfc3a3697407de4ac4f08bf333f5e5e881efe58b90e1ff130896769c2d498280a109370f4160fc12983c232630e83ea2346e704bdebd26c92f2bbaaa86b0826a517c5a5aaf4c7f2cdf36ff6c682e406a61160bf5c1efb7701f442572429824123fa6a4a3b3af255a493d94edb9e22a9510b50471d3bc029d0f1663f47204c07fd9c99dbdaa4a1c6f1c2856559c2bc50959e5a06ddd44ff8326c8f8a52cbd2e9de66cfda785fee8fe8a6179816ccb59b32184e1649a020e75d', '2026-12-31 13:20:53.540309+00', '2026-12-31 13:20:33.540309+00'),
	('\x1599285759c363c8fb2ffbbfd79090191a2e1ea1856d311b0c6c272eeaf6ba17', '4gi6gyxfwqewgthrmr3b6ixcgg', '\xd56e0945c9a338c871eff803e83daf8575772afdc7d9126c14edc87847b9e8df74deea9993dc9a743a8e0f422921ef910db2265c459d441ca438310db1f035d8c2ea1f2dfdc7a29e34258926b2817d6747a782a51b4752d9dfbf58d7a27b5545ddd1a67363624ce35c472b9a5589bfe8724c7862900b5c144817957e5b86109b2452121af96b05fe04b8236a0ae45d7f83dd4d27e33bdf0258bd2664a2a822a8772dcb5d9d2939b6f31180ed4359ef546573a6a7a6ab0431d3eb04d823c83e9157d97c5e9bf04972909069fadb645fcc6f4b90b409015a35660712e6030f649c9da99247f10156b419ed9c6c4b80653f551278ffdcc417c8e7f319df34f890a82179857eccc651a85237eba37df8d6ed2b8e8e9772977539ef81d105b65ac5f86122de16079ddda6969634ee6ccb1298beee7cd9dfaba6ecedc0d8c6b95db4e38d57e7e91e00d0f5ed1909b9d413b54a8639026b4238ac521b4e7d9a041818052d6074a6989838d57878456433ad30e67c0c90cb7b2ac810f189f631b9af', '2026-12-31 13:20:53.623533+00', '2026-12-31 13:20:33.623533+00'),
	('\x0cec3bb4caa080203bbcb18793159cafc4a486cd517a289495f23833c42d7497', 'mdz7hd6aghxp5be73qo6dszmlh', '\xed384b590ddb121392b2353cfec8874e705e5975a72c23f2bae4cb766a9827f47e8512af9b1f1b988866efb5cd545ba0a0113b178b434fb4f9534efd7191c67c7dcf3bb45d3dc2cc364310656891da37786bd97eddb34f7ecd23517577c335888cdd2eb2a04ef624779d5a7613cb24c780eb597a4c7f97ba04addb3cd07038e796b24db76e9c7a177553fe3f858484c2bac12cb7d66fa2a1cf787696424618189310a940b1c2089c22e91468870072008a4dde0e6eeec88f63fd3ea00ff675f14f0100e778193e74749a3876cb74f5a8217d22bd1b9335d7535e53bec0aa', '2026-12-31 13:20:53.640277+00', '2026-12-31 13:20:33.640277+00'),
	('\xaf9085b70eecb4b805671843240dee4b833a6db438d92cf10cb3290dc62a04c1', 'cey75i5svomvtwcmo4oa4v2lhm', '\x92412b71487100c7dc64354ddc0cb2cb2fc39992e499d0b56fc68ea635a1cce46044b66e4fd022417474cdb5e1d088426db03492bb7b1b199cd61da19e6118e4324cbc8db58ea00b45da63f1aa31150c77854ebb80c6f7bb44bc0bb0576dc681fb54a152a7ae9870f2c324771ab00a443f8c011a0c0b81412e4d24becdab1c482270f356f526121661bdc610efff7ec7f9ef501cd64afebeb97e2d925144b014f48e165b949bf95789906fb5b9c2f3e6bdcc93dbbf330930d87a15ef8c379811a1a28c08463384f4280a5ff5a83a4bb212faa59911541c7aebb82078e95c464eefac93624c8cf76e2facb19311be996bd5b3532f66ad5e3cc4969997c0ef4d34a8543056cd20329ddbc1f3ab32b2f8eba666126de1b32127feb59ab1f1412ecc7ad84b4e117ce50b18fd76d1c444c2d4553c02df19e1856a8e922766b03d959b66f88de3dd6e2eb745a0e35adce7aba0e9cf521b831b4d5e2c38c0cdec53a455f7a1a4ada45657a973a4887e267b85cd015e9640163033a2f33670c69726d3aa045448aa69c942bd695fbdf7def65d22bbb55ef867b8de01e26b6166a98f0924c90dc8b2a429983ac137207b64304ad4634d16b5210fa7fc98aa9b2c4307ab5e8b392180ab6ecb79f32e748847ecd4f2dad55cde2a34bd9571cfc42946b12039288cb633a4e90f96e17c4bd3689d3f4e5fce4b3938bd', '2026-12-31 13:20:55.379004+00', '2026-12-31 13:20:35.379004+00'),
	('\x97607841d4224ef61c0cd83d8fc1043d29a5ceb6fce6075fac13ab0bc5ede345', '2vpt2hl3jlwxqbi6sgfmohoxlp', '\x6b908325ece82aa9714b2da45b412490268c05c335b00f79ed127031a054325de367d4c377eb45a4d7dd84ff0f2ec9d63df310a8312c0dde9f94fe306276c67d277460bd2c4bdf9d1b5da14029ff2dcb2d82d9f2c8f3ba0c25568c557c51ec996a1da6869c0f23a911e734b79bc88f59f672c1d35f754244bb57d0f59f43d7c2679df6108eed322a51928fcfc3ebf168e5e11ec1348665cbb6f8ad967c7fb45df9a4cd856e58d1bf44d739f569259be3edb685abacf3a491ed56bf00577a5c51d238948e70c26e5eeeda03039a066ca4abbad2c52e1a63cd65f648ca94465fe6642e6797e90074a3c50c7a959e86ecb2020cfbe813d27251af61580519d45d026bde38cc7672a9399e827725f08dd1a3d00b988a636e49ac01bb97365d61b9429350b2a080d6556c8ae4f3e47ec9dee927790463c9e1efc6d8f731b1548c88180db4a4675482c87ad1285e283ff6396af4c9673ce99f7d441abae45b2a59d40cf5a956bb9eda074cae1072ae9d41981c963281b19b3fdd445a33a2d4838162e85292bae357b57ba331aa42cc17b0ab405026b5a0463aa003d5a6f4dee5f5157b842809acb6824f23f1e8c0dd3a7f', '2026-12-31 13:20:56.225918+00', '2026-12-31 13:20:36.225918+00'),
	('\xbfc27ee8184288186d2407c678762cb061aac98d79d166bb2894574be924708b', 'qz3552w54docvh6w7is3kj6rrb', '\xdd9c84cc0e38d79398b979c7532a97427fde70164d7493aaf5c0021b98970847e53da60178aa89505ba2d4096a35d53c5f77570ac702bf1a2b063e430b05baf23bb4a8cee215343d068324cbda757f749bf7a36cc096e83a9c1b35e6978e1df55a23f9d6617b9d0367d1f2f721ee364ea07f3788aa81f8077358cb8fa39f842378cde01978ff380927385eebefefe0c5a7f3fd56cdceef8fd26accedf4f2dd399481bd1b7f468d860343f9b097d4c46474023977df783f4a92856a1e238451b7997bb6d1ac0eed21c9377742fe5d6f386183ee8923be156eaa799ab6287ffd4c017f67a7726f898e4020e628150486e3d5cf39edb636a4c2a3e5e3c456cc07c797dd53b88898515b3bafb693fe86f72c617949e9b2719d46ea05de4ec7ff686af896b64a85299e50365dac56b7c2ba42770f8e0a7dc9c2ade750eaf569b9ff5e63882524a90142f1b45c66b8118bf128edb846c0644853a8849ec9ac136eebe10af5ad4e604b085f529cfc5f92ab9381aba432c01b7ad09b65897916e8992fb29170b7776703942f83f76bb4e9677ef2bb1d19793f05ae2bae926f9e4d668265320cfde2040ed2c255a78722c55e062886636294e7200ca2b796a93be175f961e041dbf1e28ca349aa22fabe5c8fa2760d22f527f87543fee3ade541ba17e88b4ad06db8a22d131004995f8bf9db8aa9deb03164c7083466e625287d8c71e3624bf9894e3666c4bda8ad6697b3f792181341edc885baa5553ba895a66725f0a5ecae413f49cd9ce173d30b565aeb95a25ef44fb2979fe9b386281136e39853b116945a38f46fc480c1d108198fe678b3e0714b30bb2ecb3bfcba4e0cfb57d3a021b6a716c98312b8a4ed868a85d8a0141f79cf8c960ac454e93c932115af46817c8ccdccde0425785c31f3afb5c5d1b21521860e600336de5549550ae59372e2f4d417d72f4b4638ec394f13ced49385f56272f0e4e6ddea7f71499b584c46717bdc7dac007bfebdf6df4d3b4e345eb33cbe6506e0a0b46dca3d8aeb3ab75646be7f6e9f42bdc26c28d09c61b4b1382933a3562248d8aff873766476662b497e65c9a0ff4c199822873f89947b3dee01f370463a3533a4c1d60825c68b3ee1cce0b21e1a9ccc91899523e782db51998b7f779139eb1f16873d512755a0822c25db3c4e636320bd558132f6ae0a41eca8593554cb5c07de7db1664f7445415a30c2ee2a51103929bd5886bf5e15651e45f15cef37bcc5707df0af723dabe0207f513bc3f4f9497cc8014a07c11fccfc1f4e283754fa7a48f86bfed3c01fe0e8b08b0788b04827019ab0cc166ba4543f0963083302f729c23233ae790bd6fc7405f37e9091a2c686798c8dd2b96e234f53642f8347a6f0868e87cca379bf380dd30cdbcfd06c4b4f57fda188a0933db47d4de11e4630496c041a7ff9019be35e08a2c63ab9a596abc8e7b66dc95b843ddb23df4134b29268d18721b9f519fb4c6845593d5a1d457236da976fa50751308ef20deb8d9af54088d1b56cba82aced4be46141083b4273cf112a1e63cd62cc5eb64959e395003b6a1b586118a144198f7817879a2cd4d99486164e86d7a36b776b6946e119c19f88dbbd0c198b3f7ce972c5e597314170dc29c4cff654f6a1fe57a20dd092474b7edcde0aced317beb76c0e58d497fbbadb5bef685beb2ca2826889c0f01cea7cdfc2e61f276f24333217c46289310d401b43967645b91e8d74cdf07b77d14b140be28d134f2f917eb2caa7db42799d83265d3896a3fc16243d546dc130423ad6df0663b353da4dbda1b9730317eb2b1b61e81b4438128237a7a816ba128be0319c011abdd71e7934bb16680f3b092078eb4f82cc1b988e84800f7d90785b4c5cebe5bcd0829bf43caa7da5b83e2db506d01dc0de227d34f7d8e83efced6bbd87083e28133dae5780a2a00c2ddf6d15c62b9a383890ea4ec183723a18eeceeaccf880fbf8e6ff8bc9c3885edf06e7b4847aad0d88861b8e7b680963bfc435222ac8d14d01734b35333685aaa2a900f1cad65239911e3e486800b37dc72775070e5bbf05c706572060e9c25cd07ea8757c47d26dc0d021dd52bf7970e6b04d2e62771ddb5600e7d0b6eea8610fd371e5042e39438f32a773d93a0aff06103a288dcfb649710c2a2fa36e9e87f83fa69674c6ffc6be26f4312e723ea79cf2954aea61c80b29aded9ac90d51e4cf2cf88c1da490aa5b42cb685c60fca5cbeb6c73209ccb71f5e52080d56d97c9eeebd3fd06f6e513c6842d2e6b2265682d1609c4c519df381bf0077eb4a0ed92110a70fb6890ef6656f31ddc7bbcaa9f08e57222ea5fb58aaa31738e616148af9888811be0f695675552b5022ae1054c160f3ce1895e17f300c5c517bab166f772f3b25f8fb131dafa2e479eafe75455f5319a2ca2b2ced5d1dae1156bc404d7d09d1956ae93e0aab2c6a94baf5ba3883a1e3c58fd7feb9444e6d5a726f8f2d49618fbb2b89505a2986a262b35f495f9e3a9c0b60086c30444b6d0ef99c42e0c25051e33add3e873890ace44acbc7ec89319e0a6680aeb5b1ac2226e54edfed37d92a1a10ede1cbb1b869e1b9ceee7a324becc06e59a50be2811e2c2021a83116f31cb1b71d956941298f61b460ec67138e697820d32fd54de4a69ebb8ae75fef7c97e8ce429f92311e05d41931aaae7df93188a0f3f70dca9a8e2c6a9d777bff322cd601c81a5d99ff17ec985cea612cf3fd7c1e25c630bb478008e64bdd28c42ff6a8133a53c8283a21c30146f68e8d1d137a568428e37d419afab72290c94b2992223b328dbd42f83e34a6475899dcf0abd3dd47c041c2a1be368edaf4d1c65296cc4a85dded47f3ab7dc5eb66640942cc89d65e2f90d439d78ce4c3f95b08345f653edfc825bea3da8ef845cb4c6833c59d20b48e6579c360815f9456a2086a4d3238599a772922a56ca68bff9f99bbc128e88af486a1ace4152d3f2988c9cffaec2915f60309c2a3d1398ee673fa82cdbb3df3e967eb5fd29b99fa0ab1dad817e8303e61255f86783b9b28f4691db8cf380c31585772de76db81f1690557dede8066f104c48774670c8c7330914d401bff4cca63ead39d15f04b8fa65d6619666ac4dcd47f27fc6bc013a96d831b95305ee530b7ae20f0a2e441b02564fe6c30866cea170bd8d21bf5c16a91b50dc0b9048577eaec3ee4ff133b0327003d3b3f1f3c41e6f31', '2026-12-31 13:20:57.646335+00', '2026-12-31 13:20:37.646335+00'),
	('\x70beaf7f63ac1524a8d3d2f2c9609a75416c40ce55ebd60db7ef416e10d7c565', 'sdleyvulqgvgpa7ozncx4oncbq', '\x5a168372d96317a8c61f980bee47c7e798ecd17e2b64809f26eb1d59b29933dda5792a45e49fc96b70a5102c36c94db4731b71dd59e173ea6bb8026b3c47448cefd39a16bf8b5ea346abf1e41c6924df76723748f200f91f82cd83242cd1de969c2696192eb5454682d9919634660b5a2e9e5d6a69654b964362530677845e0006cb5668e169e589eccd2dab5b937a5358a8f744b355ab4e526edc04c3a1b8a8807a6dd97bca4943304fd58192906c10137893b961c282c50fa2815de8ae1e3b32a297e5993717ca79d075e9c5098ab17f8f62b1bf9be026105d3703ebb1382e74316a9f3bf154400bcd767367edb38defc69fef464934d7b8410631da6e80342c5ba8037381645d9a23f7a82b494908e2db398609c51acfd4c503bb7b0ae8ffeb6f35c3b75393ae9b529558650554a18764a51bd99030f604b1df3bb1d8328035e4001dc1d4b04a2a5901796545a662b785db9c21b9933e25c810f0dba9ef77a13dca77155b4eafcb91d4ea6bd288939964e2de507b4fe3bebda5f4dea5c814160420f146498c07c8dd81c8212ecf17be6a9f504901f9ff23870d75012831ce48c95f752d281042ad22f1bab47328c87bd18315cf63452e2443f416c029b24431c8b89037e76ff75a74045b9020c4b0efe9342ce7a04803d34a83d14331abfa61f4426799b4c93adab8775f39f57d63e52dc4d0fec864bd9c45fbc6a2b646c7b7bdb21ffdec7a08b943813d06b0ce045f84b0db8522a368d8d5800657a906a7ff37c7d89ccdac4d09e8d3b5830cdf745df82d6ef6f1ae6a4a0cfb1278e62f7772046e12cf2afd26644f87999b1cb180730282904f65bb3bd6e350edbbf375c9272378ee65909d734ab259649a7ca797ff35bd4ab7255e9d76ad509d4d55786dfdab69816c04d748d7c1c5ae14f2c682fd39f543176400e92a6ce793e9aabe3fe0a168a7ae5d2db0b0d4e9381e9c240d39aebdace0cb0711c4b7f2d4676afc851bddbd9628e793dd9cca13f3451518c1751c7a914e9d60e0e340de888841372bd35c89d616640e7f055cf4bf3383f8fc63f73ba8dc7a69d21a30cc4f23f8ebd73c300c6f855d5d2181448a03b164e079c28499261dbb83c28e241ef85e8bdee9b8e859515937ba0ed3519de2661518353f2ca9701dfd9652561af3739a983e7061174a663427f91ca6da10d91f1e9c8cc133f89606a23eceeed40c9dc6f8959580288f67fcb083d35906f32c7d46035fc3aed12b36baf41dabfb9278a48d60a382a9bad48be9cdaafd193c6410f18db132e01540f43a4abab7f76d95fa1c047723eaa11eabaf381de0062b806783572a4f251a518b57acc85da71259e3cf840742bf29f6d2fc1201d4cacc701b7a9aac23131a55aadde1ff5325a81edb13dfc5120e201fc75d36a9b1f3f92151dbc15fb79510c868d521197646b8e9ff569fd3ad8704ce704fdc5b16f0422f5b1d52fe466a3eb670c6a0060a9860c187ef085cf42704f6be3777737b30052700fe40a1afdc6b68627462b136ba15e38d45ff83d81ae3b88de42b598fa24428958045efd4380715ee86838cc8bf1c6865ac250510a11e0e8088a67220f7b51f59aa4fe1f97140d2cffce58b3ac1ea0e9cfe22d06d2212a4d483b798d7830492146706f979994b52b90178085cf782d1ee15ceb854deb8a675c04fb8319f9b9474fc52d48204940961b4554f71af51037eaa1f45e9fab6122ef37aa79f3de0c9a5dd684b0e590f82d694478db7e794aabe381ade11c3eb37f0e2ceaf263ea0481b7ae1cdcfa8a29ea3e039c18ec112602ef34cfb364283e388c01890207b302eec597442e471dba49a65e9614cf1ade6696c3aa7b0f49136452e7893dc767be9f96e034d102ad0dc84a867cf14bc7b88320db6b10255b9a903b81e7499a8706619b366984115ca8cb96a6abe5f20a3b531fb038edbe1aa102d9adaec849d9a339d2552a7d3e8b3234c2753dbb202fe12100fc9dac42e3489056d58e225dd0b59dbd6b3b48c43f7c89aee7f1c41183438214a8e69ffe0fcf815c82a85e3097546e9bcd42ac505f07866377253da7824741dad86039384dbc085806d4166ce26002df2d2ca9ab92af669a2441d8fd6503b27928270dadb77e5df38e1f3a67a0f29dac76c87d81fd90f2c6f3142e02477b88d23b5494c5fc64d85bf5d9ed9d3201c695a89a59fb725dbd0b5e43e03e76a4f7bd83a56f221fc97ed2ad39a61a0f00b5e371d3266d74d67cf4cead0dbe981f4926ffd146a2583dc3fc2a6e900229b69661e04d38f668d4acfcf6cecac239b0bc6abcbf06585da1408fc4fa2abfc8eacdab27c55aacd33a129313016fc8078e0db97f9b6414d203ff73e8f9b41f87071d066400d59b1618190c6990fd07c5e6681eed290d5daac2cafbb8097e27896fa3f9639d8012a3f75eaa8ebbabdcdd22732b4a25e107e4be9fdb134393bec601e4dba4c0bedd18fdb00e72ac297ea18c3e69c754bff70099ce4d36a617ecdaf01ea7e8d2f532a95c49d76445cb41f24fc4b159347334b863ed340f011f7b0fd6f59e1d4e3967c4ead89e0a4e190cb4f70298956d600b55c630717234217de15417e04a5f9b02c7409316b4bcf6182168afc6b8f12cf53eacadd3bb1ff41bbb6dca1c53f0609598995e0dac2a4761d8641f1c362b32820d4a9feb551a8f7fc137d24ed5f8291706fe6bd1e0ad5948373c741c2ca38c5536aa52b26a58bb4d66cfdd6bbfeeec43b47befd5e0a0ffd73ee310b304f89a6302d3d8d4414b9dabdb3007d8d0cd4d8df2b6c8c31620ab462ab98a414b0c97c9d13cce32271ceec0c6955a5417e136616333f3c131089f1c915dda971414015559ee124728f70967b456414d1002130b2b01361bcd533c1328cba6f77b9db5864fae21d17ee87479236792529be9a8f76e04ddd6a4d61f952e3d2d1a14c1ef9cd72936eec7114648a852824701bdbb09d7af6cd6be834bed4682f8e7dea79b1ecac63019eabdac9fdd9160f7a15012344f7199dd1c4eba01c11e1582711951e172b2965cd6a9bab7bd312cdf5d6b7eeaf51353f2a0c94e0e38455b7e7c5728429353321e8e49952c655aebf55cabb7eda812126721998f9fc1b1d9c6b89ccbeccd79f11c68901c0f2ff8212935a29dd0ab11d95866ce9a36dffc51d369da8ea1bb6a3669c5998b87b1290a395b8802b040711029a34d6d4d37399335df5938b9f6a0ac67cebe67b65', '2026-12-31 13:20:58.437362+00', '2026-12-31 13:20:38.437362+00'),
	('\xa2256f87f39c533074d2a1ddbd2ac7eec71310087c2de0e4d593928e4620223b', 'lxcibgbcmje3ony7wpqb7lc5j6', '\xcedb5c953b3c8b680412e60050d8cf5c04fc1aab2a02411ccc8120b57c60f622e364d7363f4ee57c1264d15a46b3176bf5c41086299c6b23e2a754898a2c295ff0a2241abcf3ca68cb741a524c3de822c1603bd28ff9180e59013ee36157edfbcc6fd9e8708a01a694fcd56a58b5b261eed9f2194aa5b635cdf5fdd6e0ebfb131fbea12b2801acac5c79380338d048482d01362b42fabc128c0638c0a9a83f71adabbfd4045e10c774958dcc9892a0d19810b58755b55490a57148f9529389617526ede356b5457d4181f4710a96b05cabc09260f5421d8f9e8c5ae74df49c5c8fe6f8393d66f2f50f18bd56dd3d01c7e699c30c9f54092f00dbdcf6dc71b7e4c749e3d3e95156138c48c73d703b237ca5dce299d643d7c5cc59a6a41f10f95f10c1c6229c3a2f18bb6cade9686430d1ddffb8891c7e857624a1934d154e5899943998859f1aebfa67f67019956dd8cd780eb33d4b28b3886956d979e7187c582467c33f90ddf90c47fdd2cdfd79013de069420fa3c13dc1be570fb7e9fe42fd28aa5f73c250c3eb973914346aa02d4cf89e0a28bd4e99f283c2f8f2b40336d85cc6db320ec7e89af8d40c6398429777a46b9657a86f5616b15585ba72e496290c0d2a8c639c38960f25a4c6d728e04f21b8af2d8f5dbca6ce853434c32faf63ed3188c308637a309214d3c98bf71e507fa3dfb2b4b92bf349123294f00e03fe7b6f721ff4d21f28698c58d3177cc9bb4711', '2026-12-31 13:20:58.531242+00', '2026-12-31 13:20:38.531242+00'),
	('\x016894ac449494538f180fe2418a0680f84ed57a78b28859fd0691d0e06eb377', 'w5uc7h6e6ilwk4cem3b2rfzgrs', '\x7b3172d7b653d501e179a165beaa99e0e85031b59b64de0312857d29c31ae4128524153fd648dec825b6350ed88d2bcef593ab982019660f32fde9f66f789e4e8dd2ab8edf418beab3e9447758c811d8cc34120b66f98964d9ed8ca52ebb8728cfdfadd253f9dbcbba2ee9aca88e2cfb03690eef89ada059965d2020a0b408cc6e41493e1a7894a8d9022371ede4b69f523e82ce1734fc73adb60bd1eed28624678f39eff75302708248b89cb65e0dc86d675d7a5e238f4a4278c014387ff84552024794cf355965b52f79435119e716f232521c777147af03b72f45ecdc50c1ad81c752844e73d9a3eac8c090460f4616a0e2fe95df30673406f217b76ad670ae00dfb26892b0ea45753b9679ce0a1ea56573faa49ecd9af4243a94', '2026-12-31 13:20:58.615898+00', '2026-12-31 13:20:38.615898+00'),
	('\x5c1dcf22e49c06bd2363d54bb2394c00e2f7b9a9064a94bd2aa3c707bea9f605', 'ylyw3kkuvxxxk2x2wonkepetv4', '\xd448b1dba3f6412efb2d398de1dd4f4c87a5243a172aca73d43b8705d94ac03f9dc2da8da9484fd53e0e7e295e9fff6f8e7aa7e79ab84b8871963002f5b4d86ec7fcac499380ffacdf0e7940515bb76b02d44b3f14ee9bcacc099169f8339a3961c83ac2f3d2ef5804515be76393361604b2342fe3a7ed933c21008e162625306b5b3be84d74d6baf1dae6cf795320767f25999f016ed7538a4ce22728dbf364c6a2014dae9b8afb4aa97699efa887998a8a383791b319e07548e55eb206c00a66710143b1a4825c1c142574cfe77e3f224bd2d8264e9f4303e0b3b13cc97353759be970e3e397ee3c2fcecf92a00b4d172542c6dc9e4b3a8082c8e65e8c5778ef015f21e76a9a0702eb48494c28d3f3af9ce117881019a4843dfe9a8d1febba840f609822a9ecbd797541b5831713789c98a639827bfe30819548060fdaeda2626116e2ca4678d2663e7dcf9778fd486b6a1f46bde8e36c0cf450489e507605da0f92972a80246802d48cf3c49113a46cd0126f3faddd0d8b99fef7a07a6751feba5bdb1f8ef11e96a746a46dc3ffa193082b14a724fa28236e5c8bd89cf152fbd20c61a99878ad460bdab88541b0ecf8b65901f84e8198b777b1a9c5ce795a3b0d9d91aa5c5ad79a7e48df8a45692b05ea7784a8939cc3610a5c3142794fd5a9756a3e2b2f8c1e26d1400c5493315fe772c6181c65ff073431b40f990386e58271d591100960eb5dce9acfcae75ffd2614fb8874fcf6ea170bfd5e284c8a72868f53d60caae0c1fb5200aed78b3dca2677c150d28fb0810ac94a0a5e0d69435066b0ed7694d1bc792232f8228293cb0ec1be85852412d25fe6e8a5e69ef1694d0be87bead8c5e7c01fe7392f37acc9ad45da93ccf06f2b420bc0daee7b9d37b98052e7fd9dd8f9f68401eb45f76fb60acb3f0e0667f445cddcc25314441f26b4b33f5f78947a4534af513cd687c4028da1e47b26b090761b69f22264e89a7d706598ff3c87ca32e492fb525ec989f350a1f7c3e6d67481c5f94d6b53b32cb93244ac3a787544393d7280d2ccb856f99dacc75ea1df22e583e5bde1e621c1a27412332073d2c6fb6193f9c5fc8b9fa4a8bbb818d6d2b09055957b157eb2b34d4b375b8d4d664516949b0b900a2057c5db3d181bf03564ed287c12498ae99dbea5dea607d693efd4e267a101407ac0a0d87d808eaa5d690cd4c58156defc005785eef88ce859331d95ecaee15e4f2b1a3e80d3bc88201ecdd5ceb21abe98c975c0fd760166e8d89488cdb11705a0ead47935d7a0ef7ae85130b189e7902de3ef129f87846afdf99331e16c7079b7c26aab342de9bc3114c753d5dd7deb1f0e0a54ffc7b139b9d8b5740116782e8195b9cc32255ccdb33a01f66821d064138b864d38afcf8408f33e04f53f19bdff26262abb7a30ff905242189ae5acda8f61e0beaa449b66b5ff905be7010485a05fabbb21e06d31e6610711efab1cd97f61ac441e083ca6a062c5bef53d4445d0798d43f9a2658fe41041dfb7ceed7d7d37880fc6df7a018071052f3a81770a7eac65920a4fcfb938346150e9fe0bddaf9c6e5b0a9aba73f1086e92d83cc9085ef36e40a59f23815bfe289633f5a8859e2cd01da799e610f1c6c17ec99fefd4d7f2e501300f4500581b344a06c2310ce20c23848b8962ddbd6dc505237878b6a4de2302b7025bf22e7472ec75e2c6f458cc51fcd7aa8fcee3785d279ce7f5ca5c70d1b8925e1cd8f2aa5b559df92f7fa17ef3adbf7a276f4e49d579a873c080ef23e0a43ff7543c2fda044a7f80633b26447da9a33d0a1b23dd1596a498c692bbd0f13001f295da636390a7b454d432a5d9f12e645f54b1742d3686dae8290f60448d19479e8db94175fb75f70191d954e349932f88d2e32413102719ea9a14c9dcfe3cd34dbd1aa3990c9508cc99be833ad6d9f42bed076a5533057305448aa5e8aa1a89df30fc6a14d30cd48c8d7effde9aabf54cb21740eeddbb90eb886ef9538b58a993e3b9ec26d6441394ba79f0919cb22acde1c333870e1cb021e787739fe581ccd951d3f6fd77ae125de777978ed1c175657b5e8e88a99da34e284550aa19a99bf56b1cadc915b1d2b53dcc44b095915167ceb8f81e26dd185ab9204b520d623ae3d895fa86bbae8e270f30b749fb523947fe91e90c5b4c1ba6787394d199a87c4c99d564356ab2b631db35ab9985efb2557f922dfc4cca84f9c9ef419b52c1f3b85f0ee5a995eda112d7f747b6bd9dca9924c6b966355fcbafcffe9976afbacd09f126834060fe4f7d7611d73418bc13db453453c89505c80dd3973c85afca195306bf6b08cf24cff82242e9524d222d5eecf8dbe1dcde66b7a834a5f8ae1fb6f9649f8442d0c33e200cfd6d149b2cca2f926756ea02efa7f806e86ff75578c3730b9135759e98d69a7378d1054d0630636af9f2afbfeac2c7d87741ddb4b5a0a1ad63ada492c40126baaa6fd73519f578a9d651ea4225098e117ea9dd6bb84af7ba035fdc3a49a07be54fe283b8b28ebe8ea53148be5be088ae94a2479a6557cf32d41b3e25c74f842cd8ad124f2270b51afc507988a9dd2bdafae724cce8a3115997a86c21265a21c0599789e78ffbb6111d9802e7d6d8c726725805d9348d180b1302030fed478f99caf93cf7dcca258f022d97a5666d7694acb1aaf1aea67c8cfbb0b3e5ecb4dc', '2026-12-31 13:20:58.622393+00', '2026-12-31 13:20:38.622393+00'),
	('\x9c5d7a70dddc352481fb8e87f24f0e0e4a217b6312f79f9532185ed7430f5463', 'br4sgwfyc5u5qaqjfxr7jhfbut', '\xa110053d5b64077224d3813875bb5df8e778a5ab08144a903433b380246ceb21feaefeebc82c8f4d1bb730a527543e5b6b75b8ed8962590f11491171308ad75e69f4e14d31e6c4abe67b4717dc795c440c17624de69446a81b3f095fa49bfe22923497961840a08e040cd5abc3bc3bc521be1a1184100db6fd084913f3dad1b03b5572483c4a3f1e518fdac670088134f9d5be19e0c52672dbdb831c3f21618c69119a691fac73a17eac2632d472aeb3a082fe7aa0ceb8d2ef528b47df8d4c9ecd45f43bdf4b346cd433e9075437dc9c9e25112c30ca5bfc4848fddb7440554caf3cc3415c78260d8e53306b3e400adb597c4f705f345fd015b91988936adea7c1e67cae20d931849cfe28413e19bd824a8ecd4bc4b5e8d000c5112a6c1ec0170e7087b6fd4e7935792289e9482affaa842b50177db46acb97f85b0cad1c9f90e1f91f43c1a693d80e3099e4fcdddb316f397fef83520c862cf498bd20c3fbb62aa0f59c12000d4cf9ba8c1bd75a4828fab4852ac606168cd3f8776b564c9ad175c62bbd76c78deec27d0f705a015211779974aa1ef105cf7394c32b51045656f88c830b6fc30f63968d69e4ea1d2c0e32ea6f680e732e3b11c4d8439ddb4a632b20ee5bb7549aed3a79cea3f3cc538244f01ea080e4b7bb0bfebb9a62ef3c6d4aa1af2a74ead8efabd6877d09fa4f788e0c544abd196e06bb033a7fded595800bd558ba6960c685a2bfcf858a58dcd05421e33ecdfa387de57bcc02b33dcf08a835ad7d1fa70da766ac', '2026-12-31 13:20:58.793164+00', '2026-12-31 13:20:38.793164+00'),
	('\x61216b22b1e638040d103a5b450e770790b84db01ced74c3003b71352212c7a3', '6ddz323cp7olvmlipmoynsi7qs', '\x4d967ed2974d8e8ec3af421acfd217a4a4d2c1f693ca77cb874d7b31b2a7e13aa29022fa5b6312c1f08bd487e151afa8e4eed1215bd01d76d8dbabfe0bbe7bdf9823b5a7aeb89472c1e97109d70821175fb9e5df94de84a7b50b1315d2307ea6bf65345e46f61831e80e4de53ecf95fda0e6b72257f0b8797ef4733595d4275e325b34996d6c06b49921f6ff3159fd66b8d953c292bbc269ea178486af6457a83a6f527d81bfb84f259b7862f2c6ec200141653b5a3750c342927a21e70a67067b320c6a12e11c7934279dd7b133e8c033f6b9517080f1ed4287952e1c8fbf3e6ff225660ec2fb6b875c6634c36efb970164fe6a5062e0dca9060bba415b8c390f1c05a7dc3c2f75b207ba44bb580d97af8235a19b8ebe7050c986018f58fe7c3e4a431d58451b6901a5cd5b0bd8f13e448319a62fe4b54385ecadf0e4d5627e42c1e913c71d14af2acfa647344fee1372d0f080daa5e8f4236fc537ec14738147a212092d4a601b2752e340a9adf3e94a78006f8d83c44b8e9a0781d68c', '2026-12-31 13:20:58.986879+00', '2026-12-31 13:20:38.986879+00'),
	('\x29f9cd6780e8f09cf17a6c7cf16fd8b32c5ec22a6df446c13f4776d03a8c499d', 'phn3oww7dkwyypgxpx7l776hni', '\x73b99cf3f78c860acf1e4c4bd70e7e284fcf81f817801ef027ca2f0092f3a84b0f4fdedf40f7556346fc3d70c25b1b365376b57ea22a30d9934ec777b801f7d3bc06196d3c5417656e87c5c0a8ece8d42ec9668819658cb5510628f597f3ebb7edf6cbba794ed88dce0bece0659bc2fa7d942d4816578a91cf17831efe3d69aa0ce7f594d57c6ffd6eb65da799e7d54634355c875b116edf0d701d31efa248cecb2e7918fa89ca0417f35e676edbd03b03e7173e00383bd0df9428d23c2c21a2131d833bfb8ee887de3dc208d39f73ac3cf6a97a9b178a6d62548846739d5940d4db11db645f9cfa63e2fb264c8cea5926f7016ca155d3b43902c3f17d93c270d9856760933d88a128b4a4567fc1f79e5eedbcc2d180e88bf25417d1054a2c6b1654e0c0515e7a915990acfca651a23a39db86e2c1fed7e6fb52d667d7acefa059fddc8034d92c2842ee5d6b870d02396ee97272c05c44cd38e3ad80f85a28840389f7d69e9496923808ce6add3c6a8fe9f5c5b171b78b7535d66fc9d9c6476188550683f1382df35e5957bdac2894d37ef2c4aec80f8676661406dbe2bc820ccf56e2f31d963e8be3798b5ca3a28a6b52bac65616c99f6d546e00f5a8268540b9fddb1fe5605b21bb5147e0279b8be27c3bea5e844431c1999c83d60f3fb6546de1e649783ecf0d27f95a4cad170b8b36518c1c189f7bbd4591c2810dc7affc2efe1e888f9294042c63442e3daebf1739887acf072b630023a500b845cd9481bc34a995d3f8bf185e95ada4c451114226480a4c49d5e4e980751d6bb7d72e609e3e2116db8324a5f91ccfc46fa689fe4afc11a832de31c241f28ec98b24e71f13b23cb5bcec85e2f719d7455501123a4f5dc94dfcc2ec89032c8857863f4b7ecfdf87c17f4cc73fdd1c44d46f7921e3824f44a0cc7e4440a4b1fd69a8c907a10d12fd082f7ab3e241fadbd695648bb97bd5de136d9f8583f1c37cd7c45bebed8a6a1aed69cb04baa8f0a46889e205d5a6be8a0298f76ba17b7b9c705808d4edb38a5dcb825e4c685f341ab4d86e0550ee20a96aadf4abbc7984fcbf1819541e8be8d45b85cc79675de66e16d6ce00c38038f1f382924cc4fcd10d21ca0307a22b6b6c3f8b0d5a55f086d5bce04470e71e12c903bedf28961eb75a411289a28200e3dbedcffbb1b533028d4a4efe1b5f89bdcaa986afeda84998560f42c6eb0a2933fc46422f25a9e9811378f18c0c70d95d318781b84bd754aac4d56a710fa3cd60eacaac0c8aa2cda3176402b17cae7e368d570bbe3566830024a2ff8cc24b37d0ab2c28117d12ef48edb5037ddba9f7e16b1d2ace1dcf33e25adaac4f6b12fd744981b438dab7de872c9b1c0f92b93ba1c83e4845f8f2add0c4d433ebf22ec4dcc4227c999acdf4cc', '2026-12-31 13:20:59.00414+00', '2026-12-31 13:20:39.00414+00'),
	('\x56124c9ed58e7dbfc5777855a9d548c1e5e50525b77624f0b02af02ed32e7a5d', 'mpheenrdqxupt4unwojxma67ra', '\xf943660dd9b2721827bb9ebea55355a1fc72a367c4bfeaa155c26c9925c26289bd6ee511a32319ac808bf0676d5e6dc8c6b577c49c83033849aeeca96a9b2f730e7df14626c72b4766f2ddc17678859c2da44bb78d96f62227d9f2df4bbf33f379e41b6d634ca0f67579a625c3db088ecb3f345b8db48694982b559709c97dbad865b300f5463bd05cd216bb4142ece3c708fabb2c17ea034d55f0061b178fd83362691025d9fe238d59bfdf1ae92f61c42fee59444043ce919c144f03271b761eeacca99b0a9ef5dec9d333ace9fb1db3abe47329a2072d3a025cb7a59d3bd667113806f80e7a47eb1e0ce4bffe0a16fb121c3a7fd982d6ee461e43ff162dcb3477f188d64e6cf81d82e0c5dbce09e0e20b8c71e9ac79977770dfcd8cf728733585980719e6e1711cfbb1b46542dd5b6fa0385e30c43fb5719a0574f421ac863859095def0ad24bfff7781fb7b3e045aebbd88a63697f05b8673f3aac2a779f0a136b97a2e2ef1e4161218fb8bf590d73fcda2e1ee4d237ab512d737f452ec858eb84da68fdde59e8a2a4c2a73ddfb199da0d166544670d1ce56287b138fe20873bebeafb14480537461a818936ae7a914ce50dd54e8753b3844ec026dc1e90e30b3be3872620f176a94f69f0c7448056c4da4bb2898710b7e02f9246a2f74ecad65e36021f49236aa76b145707284daf10a416827d53eb19560583cd00d3e8cff89e73e06a8d0a51ab129bf70e4a6ffeef587e21302a44dafc7669100837fe478f54cb4d3a0ec7df5c', '2026-12-31 13:20:59.02184+00', '2026-12-31 13:20:39.02184+00');
INSERT INTO public.installation VALUES
	(true, 'play', NULL, '4fd1bd86-b9fe-455a-ac94-b75c9319a4a5', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.invitations VALUES
	('pdrhioxqqgfr2obvzcnh7bedal', 'door@example.com', '', '[{"role": "door", "cinema_id": "3wni75c3jvcnjlcwi53d6vr55d"}]', 'admin-token', false, '{"\\xd4f0c0fc036aa8016ab2ddb8bddee48ca83ac5dd6ff14a86bbd2ce2cd6abfe31"}', '2027-01-07 13:20:33.540309+00');
INSERT INTO public.lines VALUES
	('p44w9yk1jsxtde0yqan093wqg4', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('p44w9yk1jsxtde0yqan093wqg4', 2, 'ticket', 2, 'adult', 'standard', NULL, 4500, 1125, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 1125, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('p44w9yk1jsxtde0yqan093wqg4', 3, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('p44w9yk1jsxtde0yqan093wqg4', 4, 'fee', 2, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('0qc49bjg4s0fjv3dfzx47qgd7c', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('0qc49bjg4s0fjv3dfzx47qgd7c', 2, 'ticket', 2, 'adult', 'standard', NULL, 4500, 1125, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 1125, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('0qc49bjg4s0fjv3dfzx47qgd7c', 3, 'ticket', 3, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('0qc49bjg4s0fjv3dfzx47qgd7c', 4, 'ticket', 4, 'adult', 'standard', NULL, 4500, 1125, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 1125, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('0qc49bjg4s0fjv3dfzx47qgd7c', 5, 'ticket', 5, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('0qc49bjg4s0fjv3dfzx47qgd7c', 6, 'ticket', 6, 'adult', 'standard', NULL, 4500, 1125, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 1125, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('0qc49bjg4s0fjv3dfzx47qgd7c', 7, 'ticket', 7, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('0qc49bjg4s0fjv3dfzx47qgd7c', 8, 'ticket', 8, 'adult', 'standard', NULL, 4500, 1125, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 1125, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('0qc49bjg4s0fjv3dfzx47qgd7c', 9, 'ticket', 9, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('0qc49bjg4s0fjv3dfzx47qgd7c', 10, 'ticket', 10, 'adult', 'standard', NULL, 4500, 1125, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 1125, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('0qc49bjg4s0fjv3dfzx47qgd7c', 11, 'ticket', 11, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', NULL),
	('qzz1jrvwhw4da6vfwb555w121m', 1, 'gift_card', NULL, NULL, NULL, NULL, 5000, 0, 5000, 0, NULL, NULL),
	('eed3werjs9thb23aw0yhtc9tgc', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('eed3werjs9thb23aw0yhtc9tgc', 2, 'ticket', 2, 'adult', 'standard', NULL, 4500, 1125, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 1125, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('eed3werjs9thb23aw0yhtc9tgc', 3, 'ticket', 3, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', NULL),
	('eed3werjs9thb23aw0yhtc9tgc', 4, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('eed3werjs9thb23aw0yhtc9tgc', 5, 'fee', 2, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('eed3werjs9thb23aw0yhtc9tgc', 6, 'fee', 3, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('fw2nm88kwh7xn43ffdebdpaxq4', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', NULL),
	('fw2nm88kwh7xn43ffdebdpaxq4', 2, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('6c9mwb39pehtmyw8kwpa9tnsng', 1, 'gift_card', NULL, NULL, NULL, NULL, 5000, 0, 5000, 0, NULL, NULL),
	('qkmrs2nt2y7z3ybffrbn711c3g', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 500, 4000, 226, '[{"name": "VAT", "amount": 226, "percent": "6"}]', NULL),
	('qkmrs2nt2y7z3ybffrbn711c3g', 2, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('p1xx0fhpjf82g6hgfmxh0a8xtw', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', NULL),
	('p1xx0fhpjf82g6hgfmxh0a8xtw', 2, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('mzhzvshg1kdyvp7zw2c452mtvm', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('mzhzvshg1kdyvp7zw2c452mtvm', 2, 'ticket', 2, 'adult', 'standard', NULL, 4500, 1125, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 1125, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('mzhzvshg1kdyvp7zw2c452mtvm', 3, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('mzhzvshg1kdyvp7zw2c452mtvm', 4, 'fee', 2, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('dq6rp89t9qan0cgqh6tns35zy0', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('dq6rp89t9qan0cgqh6tns35zy0', 2, 'ticket', 2, 'adult', 'standard', NULL, 4500, 1125, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 1125, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('dq6rp89t9qan0cgqh6tns35zy0', 3, 'ticket', 3, 'adult', 'standard', NULL, 4500, 1125, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]', NULL),
	('dq6rp89t9qan0cgqh6tns35zy0', 4, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('dq6rp89t9qan0cgqh6tns35zy0', 5, 'fee', 2, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('dq6rp89t9qan0cgqh6tns35zy0', 6, 'fee', 3, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('2tkat87ry61ydtq2h17jm1s688', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', NULL),
	('bce8vm0648p27v4xrpb3nje6qw', 1, 'ticket', 1, 'adult', 'standard', NULL, 3000, 0, 3000, 170, '[{"name": "VAT", "amount": 170, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('bce8vm0648p27v4xrpb3nje6qw', 2, 'ticket', 2, 'child', 'standard', NULL, 3000, 750, 2250, 127, '[{"name": "VAT", "amount": 127, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 750, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('bce8vm0648p27v4xrpb3nje6qw', 3, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('bce8vm0648p27v4xrpb3nje6qw', 4, 'fee', 2, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('jnkha330tczpmbg41q6h3qm4m0', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('jnkha330tczpmbg41q6h3qm4m0', 2, 'ticket', 2, 'adult', 'standard', NULL, 4500, 1125, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 1125, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('jnkha330tczpmbg41q6h3qm4m0', 3, 'rounding', NULL, NULL, NULL, NULL, 5, 0, 5, 0, NULL, NULL),
	('t3h4gnp3c1wm456ttcfex5jkpr', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('t3h4gnp3c1wm456ttcfex5jkpr', 2, 'ticket', 2, 'adult', 'standard', NULL, 4500, 1125, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 1125, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('9h0202369mmvwcsgxyrvhgb4gw', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', NULL),
	('9h0202369mmvwcsgxyrvhgb4gw', 2, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('av5saey2wh65fgbnggbat1q1kc', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', NULL),
	('av5saey2wh65fgbnggbat1q1kc', 2, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('wk13za5vxnp9gxav5x2dwhfxkm', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', NULL),
	('wk13za5vxnp9gxav5x2dwhfxkm', 2, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('6zfkqox7x46zsws5ijct3d4deo', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('6zfkqox7x46zsws5ijct3d4deo', 2, 'ticket', 2, 'adult', 'standard', NULL, 4500, 1125, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 1125, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('6zfkqox7x46zsws5ijct3d4deo', 3, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('6zfkqox7x46zsws5ijct3d4deo', 4, 'fee', 2, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('ekgdgqkrm4vsneo2cnt5hdekkn', 1, 'ticket', 1, 'adult', 'couple', NULL, 4500, 450, 4050, 229, '[{"name": "VAT", "amount": 229, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('ekgdgqkrm4vsneo2cnt5hdekkn', 2, 'ticket', 2, 'adult', 'couple', NULL, 4500, 1463, 3037, 172, '[{"name": "VAT", "amount": 172, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 1125, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('ekgdgqkrm4vsneo2cnt5hdekkn', 3, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('ekgdgqkrm4vsneo2cnt5hdekkn', 4, 'fee', 2, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('bgfe7ftnyh4e4p3obgl6xnktpw', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 0, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('bgfe7ftnyh4e4p3obgl6xnktpw', 2, 'ticket', 2, 'adult', 'standard', NULL, 4500, 1125, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]', '{"name": "Second ticket for less", "amount": 1125, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}'),
	('bgfe7ftnyh4e4p3obgl6xnktpw', 3, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('bgfe7ftnyh4e4p3obgl6xnktpw', 4, 'fee', 2, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('e23azdv5bzqycxr6logd3fxuhj', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', NULL),
	('e23azdv5bzqycxr6logd3fxuhj', 2, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('pxjlpvap7pnxv65f4dikee7j5d', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', NULL),
	('pxjlpvap7pnxv65f4dikee7j5d', 2, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('mkifeq2yvqem2zhrriemf5vf5f', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', NULL),
	('mkifeq2yvqem2zhrriemf5vf5f', 2, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL),
	('japbhynb7fh7wfj4hrdtyg75xk', 1, 'ticket', 1, 'adult', 'standard', NULL, 4500, 0, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]', NULL),
	('japbhynb7fh7wfj4hrdtyg75xk', 2, 'fee', 1, NULL, NULL, NULL, 205, 0, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]', NULL);
INSERT INTO public.message_channels VALUES
	('webhook');
INSERT INTO public.messages VALUES
	('68bb03e3b24e4dd188bc8bf65573b390', 'booking_confirmed', 'p44w9yk1jsxtde0yqan093wqg4', NULL, '{}', '2026-12-31 13:20:33.886757+00', NULL, '2026-12-31 13:20:34.11941+00', NULL, true),
	('ef1c5e373f0b49628df0fac4004f15a6', 'booking_confirmed', '0qc49bjg4s0fjv3dfzx47qgd7c', NULL, '{}', '2026-12-31 13:20:34.029053+00', NULL, '2026-12-31 13:20:34.244248+00', NULL, true),
	('cb2854d4bd3f4a06a6a8a4708a0a35c2', 'booking_confirmed', 'qzz1jrvwhw4da6vfwb555w121m', NULL, '{}', '2026-12-31 13:20:34.594525+00', NULL, '2026-12-31 13:20:34.954775+00', NULL, true),
	('1d55e05db1254236acb81420316ecdd9', 'booking_confirmed', 'eed3werjs9thb23aw0yhtc9tgc', NULL, '{}', '2026-12-31 13:20:35.099054+00', NULL, '2026-12-31 13:20:36.060318+00', NULL, true),
	('f2798c151c0047ce877fb4b8ef6d06ab', 'booking_refunded', 'eed3werjs9thb23aw0yhtc9tgc', NULL, '{"amount": 4705, "reason": "customer", "refund_id": "x7zc9f3gyybk736dq3w26025cr", "to_balances": 4705}', '2026-12-31 13:20:35.215943+00', NULL, '2026-12-31 13:20:36.147964+00', NULL, true),
	('7e48ba6aae4f4b6dbe973c43f2d454a2', 'booking_confirmed', 'qkmrs2nt2y7z3ybffrbn711c3g', NULL, '{}', '2026-12-31 13:20:36.575876+00', NULL, '2026-12-31 13:20:36.831299+00', NULL, true),
	('13eddf4d08394f8e8bb9f4b62019a13b', 'booking_confirmed', 'p1xx0fhpjf82g6hgfmxh0a8xtw', NULL, '{}', '2026-12-31 13:20:36.83522+00', NULL, '2026-12-31 13:20:37.166574+00', NULL, true),
	('bef96e66eee04b3d93cd07ff8bae8c22', 'booking_confirmed', 'mzhzvshg1kdyvp7zw2c452mtvm', NULL, '{}', '2026-12-31 13:20:37.194315+00', NULL, '2026-12-31 13:20:37.532208+00', NULL, true),
	('709b0f4ef8d049a299cb2a09dac281a9', 'booking_confirmed', '9h0202369mmvwcsgxyrvhgb4gw', NULL, '{}', '2026-12-31 13:20:37.618022+00', NULL, '2026-12-31 13:20:37.860468+00', NULL, true),
	('d282c6fd34d44ee0a6e2cdce9296167f', 'seats_changed', '9h0202369mmvwcsgxyrvhgb4gw', NULL, '{"new_seats": ["C2"], "old_seats": ["C1"]}', '2026-12-31 13:20:37.672845+00', NULL, '2026-12-31 13:20:38.123078+00', NULL, true),
	('cc2277acb1904283b86e9f7c872fab05', 'booking_refunded', '9h0202369mmvwcsgxyrvhgb4gw', NULL, '{"amount": 700, "reason": "goodwill", "refund_id": "61v2y7k33ga2c5s62ee20bss0w", "to_balances": 700}', '2026-12-31 13:20:37.912716+00', NULL, '2026-12-31 13:20:38.43347+00', NULL, true),
	('a5579fce9d084454b17d5fcba8e580de', 'booking_confirmed', 'wk13za5vxnp9gxav5x2dwhfxkm', NULL, '{}', '2026-12-31 13:20:38.237302+00', NULL, '2026-12-31 13:20:38.533516+00', NULL, true),
	('23a32942245b4dfc8246441ca32de710', 'booking_confirmed', '2tkat87ry61ydtq2h17jm1s688', NULL, '{}', '2026-12-31 13:20:38.598886+00', NULL, '2026-12-31 13:20:38.770602+00', NULL, true),
	('130db99108bf4ce38b395bfcb7968bea', 'booking_confirmed', 'bce8vm0648p27v4xrpb3nje6qw', NULL, '{}', '2026-12-31 13:20:38.762383+00', NULL, '2026-12-31 13:20:38.924496+00', NULL, true),
	('aea97d851b8e4c4a8aa30cfed3153cdc', 'booking_confirmed', 'jnkha330tczpmbg41q6h3qm4m0', NULL, '{}', '2026-12-31 13:20:38.878413+00', NULL, '2026-12-31 13:20:39.007003+00', NULL, true),
	('f914b687e03d444ea1dd7a15c646bbcf', 'booking_refunded', 'jnkha330tczpmbg41q6h3qm4m0', NULL, '{"amount": 3380, "reason": "staff", "refund_id": "4gajmnsy627vya5j6m1bwe06eg"}', '2026-12-31 13:20:38.946841+00', NULL, '2026-12-31 13:20:39.166548+00', NULL, true),
	('dbc73b7db9ef4e1090266ad13100f8c0', 'booking_confirmed', 'av5saey2wh65fgbnggbat1q1kc', NULL, '{}', '2026-12-31 13:20:39.244898+00', NULL, NULL, NULL, true),
	('a13b2bc4f39e44b3b543d8f520ee2cf0', 'booking_refunded', '9h0202369mmvwcsgxyrvhgb4gw', NULL, '{"amount": 500, "reason": "goodwill", "refund_id": "7hgn9dan7mqmjg1dz9dgp9g4d4"}', '2026-12-31 13:20:37.963443+00', NULL, '2026-12-31 13:20:39.244482+00', NULL, true),
	('30f0b5d2c97847cdb27d687e99abf33b', 'reservation_made', 't3h4gnp3c1wm456ttcfex5jkpr', NULL, '{}', '2026-12-31 13:20:39.067011+00', NULL, '2026-12-31 13:20:39.275858+00', NULL, true),
	('6fd61fa806a542bba1f1bd9b8fa5477b', 'booking_confirmed', 'ekgdgqkrm4vsneo2cnt5hdekkn', NULL, '{}', '2026-12-31 13:20:40.733647+00', NULL, NULL, NULL, true),
	('9394658b07b44691960a01a2d14405d1', 'booking_confirmed', 'bgfe7ftnyh4e4p3obgl6xnktpw', NULL, '{}', '2026-12-31 13:20:40.76747+00', NULL, NULL, NULL, true),
	('a1888785846f49459df0ba0cd440efe3', 'booking_confirmed', 'e23azdv5bzqycxr6logd3fxuhj', NULL, '{}', '2026-12-31 13:20:40.818386+00', NULL, NULL, NULL, true),
	('5e104a56a02d43bf807d3d4f487514b5', 'booking_refunded', 'e23azdv5bzqycxr6logd3fxuhj', NULL, '{"amount": 4705, "reason": "staff", "refund_id": "gdptybkd6pui2hvw3xqepbsney"}', '2026-12-31 13:20:40.839588+00', NULL, NULL, NULL, true),
	('2c7cbeab995e4e8cb28df9102a7c98bc', 'booking_expired', 'mkifeq2yvqem2zhrriemf5vf5f', NULL, '{}', '2026-12-31 13:20:40.873318+00', NULL, NULL, NULL, true),
	('f514ed5200314c0993e4c64e0ba542e0', 'booking_expired', 'japbhynb7fh7wfj4hrdtyg75xk', NULL, '{}', '2026-12-31 13:20:40.88313+00', NULL, NULL, NULL, true);
INSERT INTO public.movements VALUES
	('nsirarixf6tb3etd3htukgqmdj', 'ksu3odp2obcznjkjnzurnnc7by', -2000, 'To the safe', 'admin-token', '2026-12-31 13:20:38.98839+00');
INSERT INTO public.movies VALUES
	('ojzvlq4jgryba67tuu4v6eqth2', 'Paper Tides', 100, '', '', '', NULL, '2026-12-31 13:20:33.369205+00', NULL, '');
INSERT INTO public.notices OVERRIDING SYSTEM VALUE VALUES
	(1, 'webhook', 'ngzn55ptssebmmm2zhycmbetjo-paid', 'p44w9yk1jsxtde0yqan093wqg4', 'ngzn55ptssebmmm2zhycmbetjo', NULL, 'paid', '2026-12-31 13:20:33.840969+00', '2026-12-31 13:20:33.90156+00', '2026-12-31 13:20:33.870618+00'),
	(2, 'webhook', 'ui7mdxtq3b7x2kgwcqs4lbdh6o-paid', 'qzz1jrvwhw4da6vfwb555w121m', 'ui7mdxtq3b7x2kgwcqs4lbdh6o', NULL, 'paid', '2026-12-31 13:20:34.263542+00', '2026-12-31 13:20:34.632913+00', '2026-12-31 13:20:34.468857+00'),
	(3, 'webhook', 'sproycjtyupdq75nqwfz5cslub-paid', 'eed3werjs9thb23aw0yhtc9tgc', 'sproycjtyupdq75nqwfz5cslub', NULL, 'paid', '2026-12-31 13:20:34.924664+00', '2026-12-31 13:20:35.122419+00', '2026-12-31 13:20:35.031672+00'),
	(4, 'webhook', 'blbgnrrmaqdu3j4uh3ekn2l6bk-paid', 'qkmrs2nt2y7z3ybffrbn711c3g', 'blbgnrrmaqdu3j4uh3ekn2l6bk', NULL, 'paid', '2026-12-31 13:20:36.447372+00', '2026-12-31 13:20:36.591481+00', '2026-12-31 13:20:36.554947+00'),
	(5, 'webhook', 'yjg4janvyewdyvurs6d3rl7fea-paid', 'p1xx0fhpjf82g6hgfmxh0a8xtw', 'yjg4janvyewdyvurs6d3rl7fea', NULL, 'paid', '2026-12-31 13:20:36.741799+00', '2026-12-31 13:20:36.842017+00', '2026-12-31 13:20:36.799804+00'),
	(6, 'webhook', 'gik52nam73xpw3lo3janynylew-paid', 'mzhzvshg1kdyvp7zw2c452mtvm', 'gik52nam73xpw3lo3janynylew', NULL, 'paid', '2026-12-31 13:20:37.057503+00', '2026-12-31 13:20:37.216282+00', '2026-12-31 13:20:37.095034+00'),
	(7, 'webhook', '6yej43qtcsmr4lemk2vceeotfb-paid', '9h0202369mmvwcsgxyrvhgb4gw', '6yej43qtcsmr4lemk2vceeotfb', NULL, 'paid', '2026-12-31 13:20:37.550195+00', '2026-12-31 13:20:37.625317+00', '2026-12-31 13:20:37.606702+00'),
	(8, 'webhook', '7hgn9dan7mqmjg1dz9dgp9g4d4-succeeded', '9h0202369mmvwcsgxyrvhgb4gw', '6yej43qtcsmr4lemk2vceeotfb', '7hgn9dan7mqmjg1dz9dgp9g4d4', 'succeeded', '2026-12-31 13:20:37.952756+00', '2026-12-31 13:20:38.063639+00', '2026-12-31 13:20:38.042309+00'),
	(9, 'webhook', 'g3s4ipmugbtmz22nnoseb4qq3f-paid', 'wk13za5vxnp9gxav5x2dwhfxkm', 'g3s4ipmugbtmz22nnoseb4qq3f', NULL, 'paid', '2026-12-31 13:20:38.085919+00', '2026-12-31 13:20:38.243204+00', '2026-12-31 13:20:38.217779+00'),
	(10, 'webhook', 'reversal1-', 'wk13za5vxnp9gxav5x2dwhfxkm', 'g3s4ipmugbtmz22nnoseb4qq3f', NULL, '', '2026-12-31 13:20:38.256913+00', '2026-12-31 13:20:38.410578+00', '2026-12-31 13:20:38.365358+00'),
	(11, 'webhook', 'xtspoad4nxd3uxcd3czdecdzar-paid', 'bce8vm0648p27v4xrpb3nje6qw', 'xtspoad4nxd3uxcd3czdecdzar', NULL, 'paid', '2026-12-31 13:20:38.717552+00', '2026-12-31 13:20:38.77084+00', '2026-12-31 13:20:38.751721+00'),
	(12, 'webhook', 'ilnutdehiy6g5pyjssay7lsooz-paid', 'av5saey2wh65fgbnggbat1q1kc', 'ilnutdehiy6g5pyjssay7lsooz', NULL, 'paid', '2026-12-31 13:20:39.180514+00', '2026-12-31 13:20:39.248817+00', '2026-12-31 13:20:39.232495+00');
INSERT INTO public.offline_scans VALUES
	('7qpgxrlhfxyfe5sqexp5devhaa', 'admin-token', 'west-1', true, '2026-12-31 13:20:33.966848+00', '2026-12-31 13:20:33.977093+00');
INSERT INTO public.pay_codes VALUES
	('e4fp4h5iepnigpz4r4phealx6q', '\xbc22b4eedb2fd7fdfbe715e6ab5a210ad1a44d0e87897e9f86010f2b063f384f', '2026-12-31 13:30:36.214567+00');
INSERT INTO public.payments VALUES
	('ngzn55ptssebmmm2zhycmbetjo', 'p44w9yk1jsxtde0yqan093wqg4', 'sandbox', '{"method": "checkout", "account": "lantern", "return_url": "http://127.0.0.1:15030/bookings/p44w9yk1jsxtde0yqan093wqg4"}', 'Paper Tides · Screen 1 · 2026-12-31 22:05 · A1, A2', 8285, 'CNY', 'paid', 'ngzn55ptssebmmm2zhycmbetjo', 'ngzn55ptssebmmm2zhycmbetjo', '{"url": "http://127.0.0.1:15030/sandbox/checkout/ngzn55ptssebmmm2zhycmbetjo", "type": "redirect"}', 8285, 'CNY', '2026-12-31 13:20:33.837004+00', 'tickets', NULL, NULL, '2026-12-31 13:20:33.76364+00', '2026-12-31 13:20:33.876306+00', NULL, NULL, '2026-12-31 13:20:33.794761+00', NULL, NULL, 3, NULL, NULL),
	('p7w6hissmfpj56iyiu6eoqdvj3', '0qc49bjg4s0fjv3dfzx47qgd7c', 'counter', '{"method": "card"}', 'Paper Tides · Screen 1 · 2026-12-31 22:05 · × 11', 43875, 'CNY', 'paid', '', '', NULL, 43875, 'CNY', '2026-12-31 13:20:34.01593+00', 'tickets', NULL, NULL, '2026-12-31 13:20:34.01593+00', '2026-12-31 13:20:34.008516+00', NULL, NULL, NULL, NULL, NULL, 2, 'admin-token', NULL),
	('ui7mdxtq3b7x2kgwcqs4lbdh6o', 'qzz1jrvwhw4da6vfwb555w121m', 'sandbox', '{"method": "checkout", "account": "lantern", "return_url": "http://127.0.0.1:15030/bookings/qzz1jrvwhw4da6vfwb555w121m"}', 'Gift card · Lantern', 5000, 'CNY', 'paid', 'ui7mdxtq3b7x2kgwcqs4lbdh6o', 'ui7mdxtq3b7x2kgwcqs4lbdh6o', '{"url": "http://127.0.0.1:15030/sandbox/checkout/ui7mdxtq3b7x2kgwcqs4lbdh6o", "type": "redirect"}', 5000, 'CNY', '2026-12-31 13:20:34.25046+00', 'tickets', NULL, NULL, '2026-12-31 13:20:34.187145+00', '2026-12-31 13:20:34.566408+00', NULL, NULL, '2026-12-31 13:20:34.193232+00', NULL, NULL, 3, NULL, NULL),
	('sproycjtyupdq75nqwfz5cslub', 'eed3werjs9thb23aw0yhtc9tgc', 'sandbox', '{"method": "checkout", "account": "lantern", "return_url": "http://127.0.0.1:15030/bookings/eed3werjs9thb23aw0yhtc9tgc"}', 'Paper Tides · Screen 1 · 2126-12-17 21:20 · A1, A2, A3', 7790, 'CNY', 'paid', 'sproycjtyupdq75nqwfz5cslub', 'sproycjtyupdq75nqwfz5cslub', '{"url": "http://127.0.0.1:15030/sandbox/checkout/sproycjtyupdq75nqwfz5cslub", "type": "redirect"}', 7790, 'CNY', '2026-12-31 13:20:34.906664+00', 'tickets', NULL, NULL, '2026-12-31 13:20:34.81917+00', '2026-12-31 13:20:35.06256+00', NULL, NULL, '2026-12-31 13:20:34.854334+00', NULL, NULL, 3, NULL, NULL),
	('qbkl676ar3bppg5knuonigkeai', 'fw2nm88kwh7xn43ffdebdpaxq4', 'sandbox', '{"method": "checkout", "account": "lantern", "return_url": "http://127.0.0.1:15030/bookings/fw2nm88kwh7xn43ffdebdpaxq4"}', 'Paper Tides · Screen 1 · 2126-12-17 21:20 · A4', 2605, 'CNY', 'open', 'qbkl676ar3bppg5knuonigkeai', '', '{"url": "http://127.0.0.1:15030/sandbox/checkout/qbkl676ar3bppg5knuonigkeai", "type": "redirect"}', 0, '', NULL, NULL, NULL, NULL, '2026-12-31 13:20:35.748478+00', NULL, NULL, NULL, '2026-12-31 13:20:35.801713+00', NULL, NULL, 2, NULL, NULL),
	('wrjp3twmx4zrz2rnp43pk5obxg', '6c9mwb39pehtmyw8kwpa9tnsng', 'sandbox', '{"method": "checkout", "account": "lantern", "return_url": "http://127.0.0.1:15030/bookings/6c9mwb39pehtmyw8kwpa9tnsng"}', 'Gift card · Lantern', 5000, 'CNY', 'open', 'wrjp3twmx4zrz2rnp43pk5obxg', '', '{"url": "http://127.0.0.1:15030/sandbox/checkout/wrjp3twmx4zrz2rnp43pk5obxg", "type": "redirect"}', 0, '', NULL, NULL, NULL, NULL, '2026-12-31 13:20:36.094941+00', NULL, NULL, NULL, '2026-12-31 13:20:36.121904+00', NULL, NULL, 2, NULL, NULL),
	('blbgnrrmaqdu3j4uh3ekn2l6bk', 'qkmrs2nt2y7z3ybffrbn711c3g', 'sandbox', '{"method": "checkout", "account": "lantern", "return_url": "http://127.0.0.1:15030/bookings/qkmrs2nt2y7z3ybffrbn711c3g"}', 'Paper Tides · Screen 1 · 2126-12-17 21:20 · A5', 4205, 'CNY', 'paid', 'blbgnrrmaqdu3j4uh3ekn2l6bk', 'blbgnrrmaqdu3j4uh3ekn2l6bk', '{"url": "http://127.0.0.1:15030/sandbox/checkout/blbgnrrmaqdu3j4uh3ekn2l6bk", "type": "redirect"}', 4205, 'CNY', '2026-12-31 13:20:36.436675+00', 'tickets', NULL, NULL, '2026-12-31 13:20:36.345734+00', '2026-12-31 13:20:36.558497+00', NULL, NULL, '2026-12-31 13:20:36.386878+00', NULL, NULL, 3, NULL, NULL),
	('yjg4janvyewdyvurs6d3rl7fea', 'p1xx0fhpjf82g6hgfmxh0a8xtw', 'sandbox', '{"method": "checkout", "account": "lantern", "return_url": "http://127.0.0.1:15030/bookings/p1xx0fhpjf82g6hgfmxh0a8xtw"}', 'Paper Tides · Screen 1 · 2126-12-17 21:20 · B1', 4705, 'CNY', 'paid', 'yjg4janvyewdyvurs6d3rl7fea', 'yjg4janvyewdyvurs6d3rl7fea', '{"url": "http://127.0.0.1:15030/sandbox/checkout/yjg4janvyewdyvurs6d3rl7fea", "type": "redirect"}', 4705, 'CNY', '2026-12-31 13:20:36.73716+00', 'tickets', NULL, NULL, '2026-12-31 13:20:36.690378+00', '2026-12-31 13:20:36.807475+00', NULL, NULL, '2026-12-31 13:20:36.695254+00', NULL, NULL, 3, NULL, NULL),
	('gik52nam73xpw3lo3janynylew', 'mzhzvshg1kdyvp7zw2c452mtvm', 'sandbox', '{"method": "checkout", "account": "lantern", "return_url": "http://127.0.0.1:15030/bookings/mzhzvshg1kdyvp7zw2c452mtvm"}', 'Paper Tides · Screen 1 · 2126-12-17 21:20 · B2, B3', 3580, 'CNY', 'paid', 'gik52nam73xpw3lo3janynylew', 'gik52nam73xpw3lo3janynylew', '{"url": "http://127.0.0.1:15030/sandbox/checkout/gik52nam73xpw3lo3janynylew", "type": "redirect"}', 3580, 'CNY', '2026-12-31 13:20:37.056549+00', 'tickets', NULL, NULL, '2026-12-31 13:20:36.974981+00', '2026-12-31 13:20:37.097965+00', NULL, NULL, '2026-12-31 13:20:36.985652+00', NULL, NULL, 3, NULL, NULL),
	('ljpnoebh3qxwybupdcewfv4oju', 'dq6rp89t9qan0cgqh6tns35zy0', 'sandbox', '{"method": "checkout", "account": "lantern", "return_url": "http://127.0.0.1:15030/bookings/dq6rp89t9qan0cgqh6tns35zy0"}', 'Paper Tides · Screen 1 · 2126-12-17 21:20 · B3, B4, B5', 3580, 'CNY', 'open', 'ljpnoebh3qxwybupdcewfv4oju', '', '{"url": "http://127.0.0.1:15030/sandbox/checkout/ljpnoebh3qxwybupdcewfv4oju", "type": "redirect"}', 0, '', NULL, NULL, NULL, NULL, '2026-12-31 13:20:37.342747+00', NULL, NULL, NULL, '2026-12-31 13:20:37.389007+00', NULL, NULL, 2, NULL, NULL),
	('6yej43qtcsmr4lemk2vceeotfb', '9h0202369mmvwcsgxyrvhgb4gw', 'sandbox', '{"method": "checkout", "account": "lantern", "return_url": "http://127.0.0.1:15030/bookings/9h0202369mmvwcsgxyrvhgb4gw"}', 'Paper Tides · Screen 1 · 2126-12-17 21:20 · C1', 4705, 'CNY', 'paid', '6yej43qtcsmr4lemk2vceeotfb', '6yej43qtcsmr4lemk2vceeotfb', '{"url": "http://127.0.0.1:15030/sandbox/checkout/6yej43qtcsmr4lemk2vceeotfb", "type": "redirect"}', 4705, 'CNY', '2026-12-31 13:20:37.545558+00', 'tickets', NULL, NULL, '2026-12-31 13:20:37.517907+00', '2026-12-31 13:20:37.612461+00', NULL, NULL, '2026-12-31 13:20:37.531311+00', NULL, NULL, 3, NULL, NULL),
	('g3s4ipmugbtmz22nnoseb4qq3f', 'wk13za5vxnp9gxav5x2dwhfxkm', 'sandbox', '{"method": "checkout", "account": "lantern", "return_url": "http://127.0.0.1:15030/bookings/wk13za5vxnp9gxav5x2dwhfxkm"}', 'Paper Tides · Screen 1 · 2126-12-17 21:20 · C3', 4705, 'CNY', 'paid', 'g3s4ipmugbtmz22nnoseb4qq3f', 'g3s4ipmugbtmz22nnoseb4qq3f', '{"url": "http://127.0.0.1:15030/sandbox/checkout/g3s4ipmugbtmz22nnoseb4qq3f", "type": "redirect"}', 4705, 'CNY', '2026-12-31 13:20:38.067616+00', 'tickets', NULL, NULL, '2026-12-31 13:20:38.027916+00', '2026-12-31 13:20:38.235156+00', NULL, NULL, '2026-12-31 13:20:38.039503+00', NULL, NULL, 3, NULL, NULL),
	('p6r5swb25xfd7qpyifx4i6typj', '2tkat87ry61ydtq2h17jm1s688', 'counter', '{"method": "card"}', 'Paper Tides · Screen 1 · 2126-12-17 21:20 · D1', 4500, 'CNY', 'paid', '', '', NULL, 4500, 'CNY', '2026-12-31 13:20:38.590338+00', 'tickets', NULL, NULL, '2026-12-31 13:20:38.590338+00', '2026-12-31 13:20:38.583538+00', NULL, NULL, NULL, NULL, NULL, 2, 'umthyavpaqxptcazgd5xgpndki', NULL),
	('xtspoad4nxd3uxcd3czdecdzar', 'bce8vm0648p27v4xrpb3nje6qw', 'sandbox', '{"method": "checkout", "account": "lantern", "return_url": "http://127.0.0.1:15030/bookings/bce8vm0648p27v4xrpb3nje6qw"}', 'Paper Tides · Screen 1 · 2126-12-19 21:20 · × 2', 5660, 'CNY', 'paid', 'xtspoad4nxd3uxcd3czdecdzar', 'xtspoad4nxd3uxcd3czdecdzar', '{"url": "http://127.0.0.1:15030/sandbox/checkout/xtspoad4nxd3uxcd3czdecdzar", "type": "redirect"}', 5660, 'CNY', '2026-12-31 13:20:38.714364+00', 'tickets', NULL, NULL, '2026-12-31 13:20:38.689281+00', '2026-12-31 13:20:38.757283+00', NULL, NULL, '2026-12-31 13:20:38.699136+00', NULL, NULL, 3, NULL, NULL),
	('l2ci37w7lwtu6hthgja6gfm3c4', 'jnkha330tczpmbg41q6h3qm4m0', 'counter', '{"method": "cash"}', 'Paper Tides · Screen 1 · 2126-12-17 21:20 · E1, E2', 7880, 'CNY', 'paid', '', '', NULL, 7880, 'CNY', '2026-12-31 13:20:38.865272+00', 'tickets', NULL, NULL, '2026-12-31 13:20:38.865272+00', '2026-12-31 13:20:38.858189+00', NULL, NULL, NULL, NULL, NULL, 2, 'admin-token', 'ksu3odp2obcznjkjnzurnnc7by'),
	('ilnutdehiy6g5pyjssay7lsooz', 'av5saey2wh65fgbnggbat1q1kc', 'sandbox', '{"method": "checkout", "account": "lantern", "return_url": "http://127.0.0.1:15030/bookings/av5saey2wh65fgbnggbat1q1kc"}', 'Paper Tides · Screen 1 · 2126-12-17 21:20 · F3', 4705, 'CNY', 'paid', 'ilnutdehiy6g5pyjssay7lsooz', 'ilnutdehiy6g5pyjssay7lsooz', '{"url": "http://127.0.0.1:15030/sandbox/checkout/ilnutdehiy6g5pyjssay7lsooz", "type": "redirect"}', 4705, 'CNY', '2026-12-31 13:20:39.178187+00', 'tickets', NULL, NULL, '2026-12-31 13:20:39.152206+00', '2026-12-31 13:20:39.241363+00', NULL, NULL, '2026-12-31 13:20:39.162598+00', NULL, NULL, 3, NULL, NULL),
	('tgm3edw5c6s6jlv2jo7cqy6iyd', '6zfkqox7x46zsws5ijct3d4deo', 'sandbox', '{"method": "card", "account": "lantern"}', 'Paper Tides · Screen 1 · 2126-12-09 21:20 · A1, A2', 8285, 'CNY', 'open', 'ref-tgm3edw5c6s6jlv2jo7cqy6iyd', '', '{"url": "https://pay.example/tgm3edw5c6s6jlv2jo7cqy6iyd", "type": "redirect"}', 0, '', NULL, NULL, NULL, NULL, '2026-12-31 13:20:40.672511+00', NULL, NULL, NULL, '2026-12-31 13:20:40.687798+00', NULL, NULL, 2, NULL, NULL),
	('rm54rkgufdrppotloxhran4s5a', 'ekgdgqkrm4vsneo2cnt5hdekkn', 'sandbox', '{"method": "card", "account": "lantern"}', 'Paper Tides · Screen 1 · 2126-12-09 21:20 · G1, G2', 7497, 'CNY', 'paid', 'ref-rm54rkgufdrppotloxhran4s5a', 'txn-rm54rkgufdrppotloxhran4s5a', '{"url": "https://pay.example/rm54rkgufdrppotloxhran4s5a", "type": "redirect"}', 7497, 'CNY', '2026-12-31 13:20:40.707895+00', 'tickets', NULL, NULL, '2026-12-31 13:20:40.707895+00', '2026-12-31 13:20:40.719865+00', NULL, NULL, '2026-12-31 13:20:40.713524+00', NULL, NULL, 3, NULL, NULL),
	('p22pqjbiao3qk2afvnhl4tr2re', 'bgfe7ftnyh4e4p3obgl6xnktpw', 'sandbox', '{"method": "card", "account": "lantern"}', 'Paper Tides · Screen 1 · 2126-12-09 21:20 · B1, B2', 8285, 'CNY', 'paid', 'ref-p22pqjbiao3qk2afvnhl4tr2re', 'txn-p22pqjbiao3qk2afvnhl4tr2re', '{"url": "https://pay.example/p22pqjbiao3qk2afvnhl4tr2re", "type": "redirect"}', 8285, 'CNY', '2026-12-31 13:20:40.758536+00', 'tickets', NULL, NULL, '2026-12-31 13:20:40.758536+00', '2026-12-31 13:20:40.764534+00', NULL, NULL, '2026-12-31 13:20:40.762422+00', NULL, NULL, 3, NULL, NULL),
	('lerfp63lqoixwfhqkhxmwuudno', 'e23azdv5bzqycxr6logd3fxuhj', 'sandbox', '{"method": "card", "account": "lantern"}', 'Paper Tides · Screen 1 · 2126-12-09 21:20 · C1', 4705, 'CNY', 'paid', 'ref-lerfp63lqoixwfhqkhxmwuudno', 'txn-lerfp63lqoixwfhqkhxmwuudno', '{"url": "https://pay.example/lerfp63lqoixwfhqkhxmwuudno", "type": "redirect"}', 4705, 'CNY', '2026-12-31 13:20:40.809711+00', 'tickets', NULL, NULL, '2026-12-31 13:20:40.809711+00', '2026-12-31 13:20:40.815701+00', NULL, NULL, '2026-12-31 13:20:40.813446+00', NULL, NULL, 3, NULL, NULL),
	('xwtm3rlc5es77smyaxzc6zoa73', 'pxjlpvap7pnxv65f4dikee7j5d', 'sandbox', '{"method": "card", "account": "lantern"}', 'Paper Tides · Screen 1 · 2126-12-09 21:20 · D1', 4705, 'CNY', 'closed', 'ref-xwtm3rlc5es77smyaxzc6zoa73', '', '{"url": "https://pay.example/xwtm3rlc5es77smyaxzc6zoa73", "type": "redirect"}', 0, '', NULL, NULL, NULL, NULL, '2026-12-31 13:20:40.852276+00', '2026-12-31 13:20:40.86083+00', '2026-12-31 13:22:40.86083+00', NULL, '2026-12-31 13:20:40.855099+00', NULL, NULL, 3, NULL, NULL),
	('h7t4tkvvv27hswjztv52idawij', 'mkifeq2yvqem2zhrriemf5vf5f', 'sandbox', '{"method": "card", "account": "lantern"}', 'Paper Tides · Screen 1 · 2126-12-09 21:20 · E1', 4705, 'CNY', 'closed', 'ref-h7t4tkvvv27hswjztv52idawij', '', '{"url": "https://pay.example/h7t4tkvvv27hswjztv52idawij", "type": "redirect"}', 0, '', NULL, NULL, NULL, NULL, '2026-12-31 13:20:40.86633+00', '2026-12-31 13:20:40.87076+00', '2026-12-31 13:22:40.87076+00', NULL, '2026-12-31 13:20:40.868789+00', NULL, NULL, 3, NULL, NULL),
	('whxvfdntquujcdt7egsq3yftwj', 'japbhynb7fh7wfj4hrdtyg75xk', 'sandbox', '{"method": "card", "account": "lantern"}', 'Paper Tides · Screen 1 · 2126-12-09 21:20 · F1', 4705, 'CNY', 'paid', 'ref-whxvfdntquujcdt7egsq3yftwj', 'txn-whxvfdntquujcdt7egsq3yftwj', '{"url": "https://pay.example/whxvfdntquujcdt7egsq3yftwj", "type": "redirect"}', 4705, 'CNY', '2026-12-31 13:20:40.880374+00', 'return', NULL, NULL, '2026-12-31 13:20:40.87735+00', '2026-12-31 13:20:40.880423+00', NULL, NULL, '2026-12-31 13:20:40.878892+00', NULL, NULL, 3, NULL, NULL);
INSERT INTO public.promo_codes VALUES
	('gujumtkure33vemgbukh4l6dft', '3wni75c3jvcnjlcwi53d6vr55d', 'TEN', 10, 0, NULL, NULL, NULL, '2026-12-31 13:20:33.527844+00', NULL, NULL),
	('qvyvg3m5r5xuv2jeftvkazg2zi1', '3wni75c3jvcnjlcwi53d6vr55d', '5SB9-6CSY-TNA1', 0, 500, 1, NULL, NULL, '2026-12-31 13:20:36.225918+00', NULL, 'qvyvg3m5r5xuv2jeftvkazg2zi'),
	('qvyvg3m5r5xuv2jeftvkazg2zi2', '3wni75c3jvcnjlcwi53d6vr55d', 'KAGK-M98J-CBAP', 0, 500, 1, NULL, NULL, '2026-12-31 13:20:36.225918+00', NULL, 'qvyvg3m5r5xuv2jeftvkazg2zi');
INSERT INTO public.queue_places VALUES
	('rqutgsn2uvtwtescwpube7fnyy', 'e4fp4h5iepnigpz4r4phealx6q', 1, '2026-12-31 13:20:33.677763+00', '2026-12-31 13:30:33.677763+00');
INSERT INTO public.receipt_counters VALUES
	('3wni75c3jvcnjlcwi53d6vr55d', 23);
INSERT INTO public.receipts VALUES
	('3wni75c3jvcnjlcwi53d6vr55d', 1, 'p44w9yk1jsxtde0yqan093wqg4', NULL, '2026-12-31 13:20:33.898895+00', '2026-12-31 13:20:33.837004+00', 8285, 470, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2026-12-31T14:05:33+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "A1", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 0, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "p44w9yk1jsxtde0yqan093wqg4"}, {"tax": 191, "kind": "ticket", "seat": "A2", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 1125, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 191, "percent": "6"}], "amount": 3375, "ticket": 2, "discount": 1125, "position": 2, "seat_kind": "standard", "booking_id": "p44w9yk1jsxtde0yqan093wqg4"}, {"tax": 12, "kind": "fee", "seat": "A1", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 3, "booking_id": "p44w9yk1jsxtde0yqan093wqg4"}, {"tax": 12, "kind": "fee", "seat": "A2", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 2, "discount": 0, "position": 4, "booking_id": "p44w9yk1jsxtde0yqan093wqg4"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 8285, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "Z0BV-A77Y", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('3wni75c3jvcnjlcwi53d6vr55d', 2, '0qc49bjg4s0fjv3dfzx47qgd7c', NULL, '2026-12-31 13:20:34.037633+00', '2026-12-31 13:20:34.01593+00', 43875, 2485, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2026-12-31T14:05:33+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "B1", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 0, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "0qc49bjg4s0fjv3dfzx47qgd7c"}, {"tax": 191, "kind": "ticket", "seat": "B2", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 1125, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 191, "percent": "6"}], "amount": 3375, "ticket": 2, "discount": 1125, "position": 2, "seat_kind": "standard", "booking_id": "0qc49bjg4s0fjv3dfzx47qgd7c"}, {"tax": 255, "kind": "ticket", "seat": "B3", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 0, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 3, "discount": 0, "position": 3, "seat_kind": "standard", "booking_id": "0qc49bjg4s0fjv3dfzx47qgd7c"}, {"tax": 191, "kind": "ticket", "seat": "B4", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 1125, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 191, "percent": "6"}], "amount": 3375, "ticket": 4, "discount": 1125, "position": 4, "seat_kind": "standard", "booking_id": "0qc49bjg4s0fjv3dfzx47qgd7c"}, {"tax": 255, "kind": "ticket", "seat": "B5", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 0, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 5, "discount": 0, "position": 5, "seat_kind": "standard", "booking_id": "0qc49bjg4s0fjv3dfzx47qgd7c"}, {"tax": 191, "kind": "ticket", "seat": "B6", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 1125, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 191, "percent": "6"}], "amount": 3375, "ticket": 6, "discount": 1125, "position": 6, "seat_kind": "standard", "booking_id": "0qc49bjg4s0fjv3dfzx47qgd7c"}, {"tax": 255, "kind": "ticket", "seat": "B7", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 0, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 7, "discount": 0, "position": 7, "seat_kind": "standard", "booking_id": "0qc49bjg4s0fjv3dfzx47qgd7c"}, {"tax": 191, "kind": "ticket", "seat": "B8", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 1125, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 191, "percent": "6"}], "amount": 3375, "ticket": 8, "discount": 1125, "position": 8, "seat_kind": "standard", "booking_id": "0qc49bjg4s0fjv3dfzx47qgd7c"}, {"tax": 255, "kind": "ticket", "seat": "B9", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 0, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 9, "discount": 0, "position": 9, "seat_kind": "standard", "booking_id": "0qc49bjg4s0fjv3dfzx47qgd7c"}, {"tax": 191, "kind": "ticket", "seat": "B10", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 1125, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 191, "percent": "6"}], "amount": 3375, "ticket": 10, "discount": 1125, "position": 10, "seat_kind": "standard", "booking_id": "0qc49bjg4s0fjv3dfzx47qgd7c"}, {"tax": 255, "kind": "ticket", "seat": "B11", "type": "adult", "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 11, "discount": 0, "position": 11, "seat_kind": "standard", "booking_id": "0qc49bjg4s0fjv3dfzx47qgd7c"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 43875, "points": 0, "tender": "card"}], "currency": "CNY", "reference": "KFYS-8F6T", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('3wni75c3jvcnjlcwi53d6vr55d', 3, 'qzz1jrvwhw4da6vfwb555w121m', NULL, '2026-12-31 13:20:34.632248+00', '2026-12-31 13:20:34.25046+00', 5000, 0, '{"lines": [{"tax": 0, "kind": "gift_card", "price": 5000, "amount": 5000, "discount": 0, "position": 1, "booking_id": "qzz1jrvwhw4da6vfwb555w121m"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 5000, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "BHRR-BRKD", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('3wni75c3jvcnjlcwi53d6vr55d', 4, 'eed3werjs9thb23aw0yhtc9tgc', NULL, '2026-12-31 13:20:35.112653+00', '2026-12-31 13:20:34.906664+00', 12990, 737, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-17T13:20:00+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "A1", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 0, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "eed3werjs9thb23aw0yhtc9tgc"}, {"tax": 191, "kind": "ticket", "seat": "A2", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 1125, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 191, "percent": "6"}], "amount": 3375, "ticket": 2, "discount": 1125, "position": 2, "seat_kind": "standard", "booking_id": "eed3werjs9thb23aw0yhtc9tgc"}, {"tax": 255, "kind": "ticket", "seat": "A3", "type": "adult", "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 3, "discount": 0, "position": 3, "seat_kind": "standard", "booking_id": "eed3werjs9thb23aw0yhtc9tgc"}, {"tax": 12, "kind": "fee", "seat": "A1", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 4, "booking_id": "eed3werjs9thb23aw0yhtc9tgc"}, {"tax": 12, "kind": "fee", "seat": "A2", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 2, "discount": 0, "position": 5, "booking_id": "eed3werjs9thb23aw0yhtc9tgc"}, {"tax": 12, "kind": "fee", "seat": "A3", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 3, "discount": 0, "position": 6, "booking_id": "eed3werjs9thb23aw0yhtc9tgc"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 5000, "points": 0, "tender": "gift_card"}, {"amount": 200, "points": 20, "tender": "points"}, {"amount": 7790, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "JWY7-5JQ0", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('3wni75c3jvcnjlcwi53d6vr55d', 5, 'eed3werjs9thb23aw0yhtc9tgc', 'x7zc9f3gyybk736dq3w26025cr', '2026-12-31 13:20:35.253739+00', '2026-12-31 13:20:35.126291+00', 4705, 267, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-17T13:20:00+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "A3", "type": "adult", "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 3, "discount": 0, "position": 3, "seat_kind": "standard", "booking_id": "eed3werjs9thb23aw0yhtc9tgc"}, {"tax": 12, "kind": "fee", "seat": "A3", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 3, "discount": 0, "position": 6, "booking_id": "eed3werjs9thb23aw0yhtc9tgc"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 200, "points": 20, "tender": "points"}, {"amount": 4505, "points": 0, "tender": "gift_card"}], "currency": "CNY", "reference": "JWY7-5JQ0", "time_zone": "Asia/Shanghai", "play_money": true, "refund_fee": 0, "sale_number": 4, "booking_fee_kept": 0}'),
	('3wni75c3jvcnjlcwi53d6vr55d', 6, 'qkmrs2nt2y7z3ybffrbn711c3g', NULL, '2026-12-31 13:20:36.588012+00', '2026-12-31 13:20:36.436675+00', 4205, 238, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-17T13:20:00+00:00"}, "lines": [{"tax": 226, "kind": "ticket", "seat": "A5", "type": "adult", "price": 4500, "taxes": [{"name": "VAT", "amount": 226, "percent": "6"}], "amount": 4000, "ticket": 1, "discount": 500, "position": 1, "seat_kind": "standard", "booking_id": "qkmrs2nt2y7z3ybffrbn711c3g"}, {"tax": 12, "kind": "fee", "seat": "A5", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 2, "booking_id": "qkmrs2nt2y7z3ybffrbn711c3g"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "company": {"name": "Acme Ltd", "tax_id": "GB123456789"}, "tenders": [{"amount": 4205, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "HE72-3EZM", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('3wni75c3jvcnjlcwi53d6vr55d', 7, 'p1xx0fhpjf82g6hgfmxh0a8xtw', NULL, '2026-12-31 13:20:36.84054+00', '2026-12-31 13:20:36.73716+00', 4705, 267, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-17T13:20:00+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "B1", "type": "adult", "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "p1xx0fhpjf82g6hgfmxh0a8xtw"}, {"tax": 12, "kind": "fee", "seat": "B1", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 2, "booking_id": "p1xx0fhpjf82g6hgfmxh0a8xtw"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 4705, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "PR2E-8GMF", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('3wni75c3jvcnjlcwi53d6vr55d', 8, 'p1xx0fhpjf82g6hgfmxh0a8xtw', '4tsyhab3oizkqokji5uvxcyqvb', '2026-12-31 13:20:37.210429+00', '2026-12-31 13:20:37.097965+00', 4705, 267, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-17T13:20:00+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "B1", "type": "adult", "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "p1xx0fhpjf82g6hgfmxh0a8xtw"}, {"tax": 12, "kind": "fee", "seat": "B1", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 2, "booking_id": "p1xx0fhpjf82g6hgfmxh0a8xtw"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 4705, "points": 0, "tender": "exchange"}], "currency": "CNY", "reference": "PR2E-8GMF", "time_zone": "Asia/Shanghai", "play_money": true, "refund_fee": 0, "sale_number": 7, "booking_fee_kept": 0}'),
	('3wni75c3jvcnjlcwi53d6vr55d', 9, 'mzhzvshg1kdyvp7zw2c452mtvm', NULL, '2026-12-31 13:20:37.211639+00', '2026-12-31 13:20:37.056549+00', 8285, 470, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-17T13:20:00+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "B2", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 0, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "mzhzvshg1kdyvp7zw2c452mtvm"}, {"tax": 191, "kind": "ticket", "seat": "B3", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 1125, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 191, "percent": "6"}], "amount": 3375, "ticket": 2, "discount": 1125, "position": 2, "seat_kind": "standard", "booking_id": "mzhzvshg1kdyvp7zw2c452mtvm"}, {"tax": 12, "kind": "fee", "seat": "B2", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 3, "booking_id": "mzhzvshg1kdyvp7zw2c452mtvm"}, {"tax": 12, "kind": "fee", "seat": "B3", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 2, "discount": 0, "position": 4, "booking_id": "mzhzvshg1kdyvp7zw2c452mtvm"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 4705, "points": 0, "tender": "exchange"}, {"amount": 3580, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "MD04-9ZW2", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('3wni75c3jvcnjlcwi53d6vr55d', 11, '9h0202369mmvwcsgxyrvhgb4gw', '7hgn9dan7mqmjg1dz9dgp9g4d4', '2026-12-31 13:20:37.776792+00', '2026-12-31 13:20:37.720483+00', 500, 28, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-17T13:20:00+00:00"}, "lines": [{"tax": 27, "kind": "ticket", "seat": "C2", "type": "adult", "price": 478, "taxes": [{"name": "VAT", "amount": 27, "percent": "6"}], "amount": 478, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "9h0202369mmvwcsgxyrvhgb4gw"}, {"tax": 1, "kind": "fee", "seat": "C2", "price": 22, "taxes": [{"name": "VAT", "amount": 1, "percent": "6"}], "amount": 22, "ticket": 1, "discount": 0, "position": 2, "booking_id": "9h0202369mmvwcsgxyrvhgb4gw"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 500, "points": 0, "tender": "online"}], "currency": "CNY", "goodwill": true, "reference": "Y18E-K98W", "time_zone": "Asia/Shanghai", "play_money": true, "refund_fee": 0, "sale_number": 10, "booking_fee_kept": 0}'),
	('3wni75c3jvcnjlcwi53d6vr55d', 12, '9h0202369mmvwcsgxyrvhgb4gw', '61v2y7k33ga2c5s62ee20bss0w', '2026-12-31 13:20:37.91698+00', '2026-12-31 13:20:37.859784+00', 700, 40, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-17T13:20:00+00:00"}, "lines": [{"tax": 38, "kind": "ticket", "seat": "C2", "type": "adult", "price": 669, "taxes": [{"name": "VAT", "amount": 38, "percent": "6"}], "amount": 669, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "9h0202369mmvwcsgxyrvhgb4gw"}, {"tax": 2, "kind": "fee", "seat": "C2", "price": 31, "taxes": [{"name": "VAT", "amount": 2, "percent": "6"}], "amount": 31, "ticket": 1, "discount": 0, "position": 2, "booking_id": "9h0202369mmvwcsgxyrvhgb4gw"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 700, "points": 0, "tender": "gift_card"}], "currency": "CNY", "goodwill": true, "reference": "Y18E-K98W", "time_zone": "Asia/Shanghai", "play_money": true, "refund_fee": 0, "sale_number": 10, "booking_fee_kept": 0}'),
	('3wni75c3jvcnjlcwi53d6vr55d', 14, '2tkat87ry61ydtq2h17jm1s688', NULL, '2026-12-31 13:20:38.601354+00', '2026-12-31 13:20:38.590338+00', 4500, 255, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-17T13:20:00+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "D1", "type": "adult", "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "2tkat87ry61ydtq2h17jm1s688"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 4500, "points": 0, "tender": "card"}], "currency": "CNY", "reference": "JPRG-JEQ2", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('3wni75c3jvcnjlcwi53d6vr55d', 15, 'bce8vm0648p27v4xrpb3nje6qw', NULL, '2026-12-31 13:20:38.76576+00', '2026-12-31 13:20:38.714364+00', 5660, 321, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-19T13:20:00+00:00"}, "lines": [{"tax": 170, "kind": "ticket", "seat": "~1", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 0, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}, "price": 3000, "taxes": [{"name": "VAT", "amount": 170, "percent": "6"}], "amount": 3000, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "bce8vm0648p27v4xrpb3nje6qw"}, {"tax": 127, "kind": "ticket", "seat": "~2", "type": "child", "offer": {"name": "Second ticket for less", "amount": 750, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}, "price": 3000, "taxes": [{"name": "VAT", "amount": 127, "percent": "6"}], "amount": 2250, "ticket": 2, "discount": 750, "position": 2, "seat_kind": "standard", "booking_id": "bce8vm0648p27v4xrpb3nje6qw"}, {"tax": 12, "kind": "fee", "seat": "~1", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 3, "booking_id": "bce8vm0648p27v4xrpb3nje6qw"}, {"tax": 12, "kind": "fee", "seat": "~2", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 2, "discount": 0, "position": 4, "booking_id": "bce8vm0648p27v4xrpb3nje6qw"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 5660, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "TJ85-DSSK", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('3wni75c3jvcnjlcwi53d6vr55d', 10, '9h0202369mmvwcsgxyrvhgb4gw', NULL, '2026-12-31 13:20:37.62041+00', '2026-12-31 13:20:37.545558+00', 4705, 267, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-17T13:20:00+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "C1", "type": "adult", "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "9h0202369mmvwcsgxyrvhgb4gw"}, {"tax": 12, "kind": "fee", "seat": "C1", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 2, "booking_id": "9h0202369mmvwcsgxyrvhgb4gw"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 4705, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "Y18E-K98W", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('3wni75c3jvcnjlcwi53d6vr55d', 18, 'av5saey2wh65fgbnggbat1q1kc', NULL, '2026-12-31 13:20:39.247598+00', '2026-12-31 13:20:39.178187+00', 4705, 267, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-17T13:20:00+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "F3", "type": "adult", "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "av5saey2wh65fgbnggbat1q1kc"}, {"tax": 12, "kind": "fee", "seat": "F3", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 2, "booking_id": "av5saey2wh65fgbnggbat1q1kc"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 4705, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "VXZX-HC9F", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('3wni75c3jvcnjlcwi53d6vr55d', 13, 'wk13za5vxnp9gxav5x2dwhfxkm', NULL, '2026-12-31 13:20:38.24016+00', '2026-12-31 13:20:38.067616+00', 4705, 267, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-17T13:20:00+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "C3", "type": "adult", "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "wk13za5vxnp9gxav5x2dwhfxkm"}, {"tax": 12, "kind": "fee", "seat": "C3", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 2, "booking_id": "wk13za5vxnp9gxav5x2dwhfxkm"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 4705, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "3CWY-9R7X", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('3wni75c3jvcnjlcwi53d6vr55d', 16, 'jnkha330tczpmbg41q6h3qm4m0', NULL, '2026-12-31 13:20:38.880743+00', '2026-12-31 13:20:38.865272+00', 7880, 446, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-17T13:20:00+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "E1", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 0, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "jnkha330tczpmbg41q6h3qm4m0"}, {"tax": 191, "kind": "ticket", "seat": "E2", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 1125, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 191, "percent": "6"}], "amount": 3375, "ticket": 2, "discount": 1125, "position": 2, "seat_kind": "standard", "booking_id": "jnkha330tczpmbg41q6h3qm4m0"}, {"tax": 0, "kind": "rounding", "price": 5, "amount": 5, "discount": 0, "position": 3, "booking_id": "jnkha330tczpmbg41q6h3qm4m0"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 7880, "points": 0, "tender": "cash"}], "currency": "CNY", "reference": "QJ9D-NA3T", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('3wni75c3jvcnjlcwi53d6vr55d', 17, 'jnkha330tczpmbg41q6h3qm4m0', '4gajmnsy627vya5j6m1bwe06eg', '2026-12-31 13:20:38.94844+00', '2026-12-31 13:20:38.893557+00', 3380, 191, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-17T13:20:00+00:00"}, "lines": [{"tax": 191, "kind": "ticket", "seat": "E2", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 1125, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 191, "percent": "6"}], "amount": 3375, "ticket": 2, "discount": 1125, "position": 2, "seat_kind": "standard", "booking_id": "jnkha330tczpmbg41q6h3qm4m0"}, {"tax": 0, "kind": "rounding", "price": 5, "amount": 5, "discount": 0, "position": 3, "booking_id": "jnkha330tczpmbg41q6h3qm4m0"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 3380, "points": 0, "tender": "cash"}], "currency": "CNY", "reference": "QJ9D-NA3T", "time_zone": "Asia/Shanghai", "play_money": true, "refund_fee": 0, "sale_number": 16, "booking_fee_kept": 0}'),
	('3wni75c3jvcnjlcwi53d6vr55d', 19, 'ekgdgqkrm4vsneo2cnt5hdekkn', NULL, '2026-12-31 13:20:40.748013+00', '2026-12-31 13:20:40.707895+00', 7497, 425, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-09T13:20:33+00:00"}, "lines": [{"tax": 229, "kind": "ticket", "seat": "G1", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 0, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 229, "percent": "6"}], "amount": 4050, "ticket": 1, "discount": 450, "position": 1, "seat_kind": "couple", "booking_id": "ekgdgqkrm4vsneo2cnt5hdekkn"}, {"tax": 172, "kind": "ticket", "seat": "G2", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 1125, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 172, "percent": "6"}], "amount": 3037, "ticket": 2, "discount": 1463, "position": 2, "seat_kind": "couple", "booking_id": "ekgdgqkrm4vsneo2cnt5hdekkn"}, {"tax": 12, "kind": "fee", "seat": "G1", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 3, "booking_id": "ekgdgqkrm4vsneo2cnt5hdekkn"}, {"tax": 12, "kind": "fee", "seat": "G2", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 2, "discount": 0, "position": 4, "booking_id": "ekgdgqkrm4vsneo2cnt5hdekkn"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 7497, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "E6CM-SRG9", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('3wni75c3jvcnjlcwi53d6vr55d', 20, 'bgfe7ftnyh4e4p3obgl6xnktpw', NULL, '2026-12-31 13:20:40.769938+00', '2026-12-31 13:20:40.758536+00', 8285, 470, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-09T13:20:33+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "B1", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 0, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "bgfe7ftnyh4e4p3obgl6xnktpw"}, {"tax": 191, "kind": "ticket", "seat": "B2", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 1125, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 191, "percent": "6"}], "amount": 3375, "ticket": 2, "discount": 1125, "position": 2, "seat_kind": "standard", "booking_id": "bgfe7ftnyh4e4p3obgl6xnktpw"}, {"tax": 12, "kind": "fee", "seat": "B1", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 3, "booking_id": "bgfe7ftnyh4e4p3obgl6xnktpw"}, {"tax": 12, "kind": "fee", "seat": "B2", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 2, "discount": 0, "position": 4, "booking_id": "bgfe7ftnyh4e4p3obgl6xnktpw"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 8285, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "9HS1-H0X8", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('3wni75c3jvcnjlcwi53d6vr55d', 21, 'bgfe7ftnyh4e4p3obgl6xnktpw', 'egmiroe42xctgpw3rmqqtbap5o', '2026-12-31 13:20:40.789959+00', '2026-12-31 13:20:40.771107+00', 4705, 267, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-09T13:20:33+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "B1", "type": "adult", "offer": {"name": "Second ticket for less", "amount": 0, "campaign_id": "cptijvf3uutl5hy7h37bl2gwjj"}, "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "bgfe7ftnyh4e4p3obgl6xnktpw"}, {"tax": 12, "kind": "fee", "seat": "B1", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 3, "booking_id": "bgfe7ftnyh4e4p3obgl6xnktpw"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 4705, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "9HS1-H0X8", "time_zone": "Asia/Shanghai", "play_money": true, "refund_fee": 0, "sale_number": 20, "booking_fee_kept": 0}'),
	('3wni75c3jvcnjlcwi53d6vr55d', 22, 'e23azdv5bzqycxr6logd3fxuhj', NULL, '2026-12-31 13:20:40.820555+00', '2026-12-31 13:20:40.809711+00', 4705, 267, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-09T13:20:33+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "C1", "type": "adult", "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "e23azdv5bzqycxr6logd3fxuhj"}, {"tax": 12, "kind": "fee", "seat": "C1", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 2, "booking_id": "e23azdv5bzqycxr6logd3fxuhj"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 4705, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "F7PD-NZA6", "time_zone": "Asia/Shanghai", "play_money": true}'),
	('3wni75c3jvcnjlcwi53d6vr55d', 23, 'e23azdv5bzqycxr6logd3fxuhj', 'gdptybkd6pui2hvw3xqepbsney', '2026-12-31 13:20:40.832986+00', '2026-12-31 13:20:40.821557+00', 4705, 267, '{"show": {"movie": "Paper Tides", "screen": "Screen 1", "starts_at": "2126-12-09T13:20:33+00:00"}, "lines": [{"tax": 255, "kind": "ticket", "seat": "C1", "type": "adult", "price": 4500, "taxes": [{"name": "VAT", "amount": 255, "percent": "6"}], "amount": 4500, "ticket": 1, "discount": 0, "position": 1, "seat_kind": "standard", "booking_id": "e23azdv5bzqycxr6logd3fxuhj"}, {"tax": 12, "kind": "fee", "seat": "C1", "price": 205, "taxes": [{"name": "VAT", "amount": 12, "percent": "6"}], "amount": 205, "ticket": 1, "discount": 0, "position": 2, "booking_id": "e23azdv5bzqycxr6logd3fxuhj"}], "cinema": "Lantern", "seller": {"name": "Lantern Cinemas", "tax_id": "12-3456789", "address": "1 Canal St"}, "tenders": [{"amount": 4705, "points": 0, "tender": "online"}], "currency": "CNY", "reference": "F7PD-NZA6", "time_zone": "Asia/Shanghai", "play_money": true, "refund_fee": 0, "sale_number": 22, "booking_fee_kept": 0}');
INSERT INTO public.refund_lines VALUES
	('x7zc9f3gyybk736dq3w26025cr', 'eed3werjs9thb23aw0yhtc9tgc', 3, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]'),
	('x7zc9f3gyybk736dq3w26025cr', 'eed3werjs9thb23aw0yhtc9tgc', 6, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]'),
	('4tsyhab3oizkqokji5uvxcyqvb', 'p1xx0fhpjf82g6hgfmxh0a8xtw', 1, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]'),
	('4tsyhab3oizkqokji5uvxcyqvb', 'p1xx0fhpjf82g6hgfmxh0a8xtw', 2, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]'),
	('7hgn9dan7mqmjg1dz9dgp9g4d4', '9h0202369mmvwcsgxyrvhgb4gw', 1, 478, 27, '[{"name": "VAT", "amount": 27, "percent": "6"}]'),
	('7hgn9dan7mqmjg1dz9dgp9g4d4', '9h0202369mmvwcsgxyrvhgb4gw', 2, 22, 1, '[{"name": "VAT", "amount": 1, "percent": "6"}]'),
	('61v2y7k33ga2c5s62ee20bss0w', '9h0202369mmvwcsgxyrvhgb4gw', 1, 669, 38, '[{"name": "VAT", "amount": 38, "percent": "6"}]'),
	('61v2y7k33ga2c5s62ee20bss0w', '9h0202369mmvwcsgxyrvhgb4gw', 2, 31, 2, '[{"name": "VAT", "amount": 2, "percent": "6"}]'),
	('4gajmnsy627vya5j6m1bwe06eg', 'jnkha330tczpmbg41q6h3qm4m0', 2, 3375, 191, '[{"name": "VAT", "amount": 191, "percent": "6"}]'),
	('4gajmnsy627vya5j6m1bwe06eg', 'jnkha330tczpmbg41q6h3qm4m0', 3, 5, 0, NULL),
	('egmiroe42xctgpw3rmqqtbap5o', 'bgfe7ftnyh4e4p3obgl6xnktpw', 1, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]'),
	('egmiroe42xctgpw3rmqqtbap5o', 'bgfe7ftnyh4e4p3obgl6xnktpw', 3, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]'),
	('gdptybkd6pui2hvw3xqepbsney', 'e23azdv5bzqycxr6logd3fxuhj', 1, 4500, 255, '[{"name": "VAT", "amount": 255, "percent": "6"}]'),
	('gdptybkd6pui2hvw3xqepbsney', 'e23azdv5bzqycxr6logd3fxuhj', 2, 205, 12, '[{"name": "VAT", "amount": 12, "percent": "6"}]');
INSERT INTO public.refunds VALUES
	('eaik45qb6jpmoolm6xxvaelffh', 'eed3werjs9thb23aw0yhtc9tgc', NULL, 200, 0, '{}', 'customer', 'succeeded', '', 'eaik45qb6jpmoolm6xxvaelffh', '', false, '', NULL, NULL, '2026-12-31 13:20:35.126291+00', '2026-12-31 13:20:35.126291+00', NULL, NULL, NULL, NULL, 2, 'x7zc9f3gyybk736dq3w26025cr', 'ydtswxgsf7wlgmomsfpfop5xjg', 'u2ivecszm3iosyzsu4or23bg47', 20, 0, 0, false, NULL, NULL, NULL, NULL, false),
	('x7zc9f3gyybk736dq3w26025cr', 'eed3werjs9thb23aw0yhtc9tgc', NULL, 4505, 0, '{A3}', 'customer', 'succeeded', 'sk2zj9yp7ksjx13x59kk8jk8e0', 'x7zc9f3gyybk736dq3w26025cr', '', false, '', NULL, NULL, '2026-12-31 13:20:35.126291+00', '2026-12-31 13:20:35.126291+00', NULL, NULL, NULL, NULL, 2, NULL, '32x5egl6biy25mkeomvu7wbphu', 'f3m2reveq6vhiuqnoawupuuhws', 0, 0, 0, false, NULL, NULL, NULL, NULL, false),
	('4tsyhab3oizkqokji5uvxcyqvb', 'p1xx0fhpjf82g6hgfmxh0a8xtw', 'yjg4janvyewdyvurs6d3rl7fea', 0, 0, '{B1}', 'exchanged', 'succeeded', '', '4tsyhab3oizkqokji5uvxcyqvb', '', false, '', NULL, NULL, '2026-12-31 13:20:37.097965+00', '2026-12-31 13:20:37.097965+00', NULL, NULL, NULL, NULL, 2, NULL, NULL, NULL, 0, 0, 4705, false, NULL, NULL, NULL, NULL, false),
	('5ehomtnba4rhthvaiqvne3kykl', 'japbhynb7fh7wfj4hrdtyg75xk', 'whxvfdntquujcdt7egsq3yftwj', 4705, 0, '{}', 'late_payment', 'failed', '', '5ehomtnba4rhthvaiqvne3kykl', '', false, '', 'The refund failed. The card is closed.', '2026-12-31 13:20:40.887246+00', '2026-12-31 13:20:40.880423+00', NULL, NULL, 'refund_failed', '2026-12-31 13:20:40.887246+00', NULL, 2, NULL, NULL, NULL, 0, 0, 0, false, NULL, NULL, NULL, NULL, false),
	('61v2y7k33ga2c5s62ee20bss0w', '9h0202369mmvwcsgxyrvhgb4gw', NULL, 700, 0, '{}', 'goodwill', 'succeeded', 'px7tnavc9tzrtrv1b02y4my4tr', '61v2y7k33ga2c5s62ee20bss0w', '', false, '', NULL, NULL, '2026-12-31 13:20:37.859784+00', '2026-12-31 13:20:37.859784+00', NULL, NULL, NULL, NULL, 2, NULL, '6yej43qtcsmr4lemk2vceeotfb', 'jpmnwlb6ztxa73gfbh56qlj253', 0, 0, 0, false, NULL, NULL, 'A long queue', 'admin-token', true),
	('7hgn9dan7mqmjg1dz9dgp9g4d4', '9h0202369mmvwcsgxyrvhgb4gw', '6yej43qtcsmr4lemk2vceeotfb', 500, 0, '{}', 'goodwill', 'succeeded', 'qdn2g9dd9py44arbg8xdnk7f70', '7hgn9dan7mqmjg1dz9dgp9g4d4', '7hgn9dan7mqmjg1dz9dgp9g4d4', false, '', NULL, NULL, '2026-12-31 13:20:37.720483+00', '2026-12-31 13:20:37.952695+00', '2026-12-31 13:22:37.952695+00', NULL, '2026-12-31 13:20:37.952695+00', NULL, 2, NULL, '6yej43qtcsmr4lemk2vceeotfb', NULL, 0, 0, 0, false, NULL, NULL, 'The sound failed', 'admin-token', false),
	('4gajmnsy627vya5j6m1bwe06eg', 'jnkha330tczpmbg41q6h3qm4m0', 'l2ci37w7lwtu6hthgja6gfm3c4', 3380, 0, '{E2}', 'staff', 'succeeded', 'kek7ftacwrsad539ryzktvqj54', '4gajmnsy627vya5j6m1bwe06eg', '', true, '', NULL, NULL, '2026-12-31 13:20:38.893557+00', '2026-12-31 13:20:38.893557+00', NULL, NULL, NULL, NULL, 2, NULL, 'l2ci37w7lwtu6hthgja6gfm3c4', NULL, 0, 0, 0, false, 'admin-token', 'ksu3odp2obcznjkjnzurnnc7by', NULL, NULL, false),
	('egmiroe42xctgpw3rmqqtbap5o', 'bgfe7ftnyh4e4p3obgl6xnktpw', 'p22pqjbiao3qk2afvnhl4tr2re', 4705, 0, '{B1}', 'staff', 'pending', 'y6svsy6w676cpptwawx5nn1524', 'egmiroe42xctgpw3rmqqtbap5o', '', false, '', NULL, NULL, '2026-12-31 13:20:40.771107+00', NULL, NULL, NULL, NULL, NULL, 1, NULL, 'p22pqjbiao3qk2afvnhl4tr2re', NULL, 0, 0, 0, false, NULL, NULL, NULL, NULL, false),
	('gdptybkd6pui2hvw3xqepbsney', 'e23azdv5bzqycxr6logd3fxuhj', 'lerfp63lqoixwfhqkhxmwuudno', 4705, 0, '{C1}', 'staff', 'succeeded', 'qzhat322ws67198q77j9e2yx7r', 'gdptybkd6pui2hvw3xqepbsney', '', false, '', NULL, NULL, '2026-12-31 13:20:40.821557+00', '2026-12-31 13:20:40.836394+00', '2026-12-31 13:22:40.836394+00', NULL, '2026-12-31 13:20:40.836394+00', NULL, 2, NULL, 'lerfp63lqoixwfhqkhxmwuudno', NULL, 0, 0, 0, false, NULL, NULL, NULL, NULL, false);
INSERT INTO public.reversals VALUES
	('4cwoka3z34u5no733ooj66uqe5', 'wk13za5vxnp9gxav5x2dwhfxkm', 'g3s4ipmugbtmz22nnoseb4qq3f', 'reversal1', 'dispute', 4705, 'resolved', 'Accepted', '2026-12-31 13:20:38.372438+00', 'lost', '2026-12-31 13:20:38.372438+00', NULL);
INSERT INTO public.sandbox_account VALUES
	(true, '350aec77-dff4-4c64-ba31-14b54372d9245bda4ffb-4d51-4f4c-92e0-8df501ee407a', '{}', 0);
INSERT INTO public.sandbox_payments VALUES
	('ngzn55ptssebmmm2zhycmbetjo', 'paid', 8285, 'CNY', 'Paper Tides · Screen 1 · 2026-12-31 22:05 · A1, A2', 'http://127.0.0.1:15030/bookings/p44w9yk1jsxtde0yqan093wqg4', '2026-12-31 13:28:33.76364+00', 8285, '2026-12-31 13:20:33.837004+00', 0, false),
	('ui7mdxtq3b7x2kgwcqs4lbdh6o', 'paid', 5000, 'CNY', 'Gift card · Lantern', 'http://127.0.0.1:15030/bookings/qzz1jrvwhw4da6vfwb555w121m', '2026-12-31 13:28:34.187145+00', 5000, '2026-12-31 13:20:34.25046+00', 0, false),
	('sproycjtyupdq75nqwfz5cslub', 'paid', 7790, 'CNY', 'Paper Tides · Screen 1 · 2126-12-17 21:20 · A1, A2, A3', 'http://127.0.0.1:15030/bookings/eed3werjs9thb23aw0yhtc9tgc', '2026-12-31 13:28:34.81917+00', 7790, '2026-12-31 13:20:34.906664+00', 0, false),
	('qbkl676ar3bppg5knuonigkeai', 'open', 2605, 'CNY', 'Paper Tides · Screen 1 · 2126-12-17 21:20 · A4', 'http://127.0.0.1:15030/bookings/fw2nm88kwh7xn43ffdebdpaxq4', '2026-12-31 13:28:35.748478+00', 0, NULL, 0, false),
	('wrjp3twmx4zrz2rnp43pk5obxg', 'open', 5000, 'CNY', 'Gift card · Lantern', 'http://127.0.0.1:15030/bookings/6c9mwb39pehtmyw8kwpa9tnsng', '2026-12-31 13:28:36.094941+00', 0, NULL, 0, false),
	('blbgnrrmaqdu3j4uh3ekn2l6bk', 'paid', 4205, 'CNY', 'Paper Tides · Screen 1 · 2126-12-17 21:20 · A5', 'http://127.0.0.1:15030/bookings/qkmrs2nt2y7z3ybffrbn711c3g', '2026-12-31 13:28:36.345734+00', 4205, '2026-12-31 13:20:36.436675+00', 0, false),
	('yjg4janvyewdyvurs6d3rl7fea', 'paid', 4705, 'CNY', 'Paper Tides · Screen 1 · 2126-12-17 21:20 · B1', 'http://127.0.0.1:15030/bookings/p1xx0fhpjf82g6hgfmxh0a8xtw', '2026-12-31 13:28:36.690378+00', 4705, '2026-12-31 13:20:36.73716+00', 0, false),
	('gik52nam73xpw3lo3janynylew', 'paid', 3580, 'CNY', 'Paper Tides · Screen 1 · 2126-12-17 21:20 · B2, B3', 'http://127.0.0.1:15030/bookings/mzhzvshg1kdyvp7zw2c452mtvm', '2026-12-31 13:28:36.974981+00', 3580, '2026-12-31 13:20:37.056549+00', 0, false),
	('ljpnoebh3qxwybupdcewfv4oju', 'open', 3580, 'CNY', 'Paper Tides · Screen 1 · 2126-12-17 21:20 · B3, B4, B5', 'http://127.0.0.1:15030/bookings/dq6rp89t9qan0cgqh6tns35zy0', '2026-12-31 13:28:37.342747+00', 0, NULL, 0, false),
	('6yej43qtcsmr4lemk2vceeotfb', 'paid', 4705, 'CNY', 'Paper Tides · Screen 1 · 2126-12-17 21:20 · C1', 'http://127.0.0.1:15030/bookings/9h0202369mmvwcsgxyrvhgb4gw', '2026-12-31 13:28:37.517907+00', 4705, '2026-12-31 13:20:37.545558+00', 500, false),
	('g3s4ipmugbtmz22nnoseb4qq3f', 'paid', 4705, 'CNY', 'Paper Tides · Screen 1 · 2126-12-17 21:20 · C3', 'http://127.0.0.1:15030/bookings/wk13za5vxnp9gxav5x2dwhfxkm', '2026-12-31 13:28:38.027916+00', 4705, '2026-12-31 13:20:38.067616+00', 0, false),
	('xtspoad4nxd3uxcd3czdecdzar', 'paid', 5660, 'CNY', 'Paper Tides · Screen 1 · 2126-12-19 21:20 · × 2', 'http://127.0.0.1:15030/bookings/bce8vm0648p27v4xrpb3nje6qw', '2026-12-31 13:28:38.689281+00', 5660, '2026-12-31 13:20:38.714364+00', 0, false),
	('ilnutdehiy6g5pyjssay7lsooz', 'paid', 4705, 'CNY', 'Paper Tides · Screen 1 · 2126-12-17 21:20 · F3', 'http://127.0.0.1:15030/bookings/av5saey2wh65fgbnggbat1q1kc', '2026-12-31 13:28:39.152206+00', 4705, '2026-12-31 13:20:39.178187+00', 0, false);
INSERT INTO public.sandbox_refunds VALUES
	('7hgn9dan7mqmjg1dz9dgp9g4d4', '6yej43qtcsmr4lemk2vceeotfb', 500, 'succeeded');
INSERT INTO public.sandbox_reversals OVERRIDING SYSTEM VALUE VALUES
	(1, 'g3s4ipmugbtmz22nnoseb4qq3f', 'dispute', 4705);
INSERT INTO public.scans VALUES
	('7qpgxrlhfxyfe5sqexp5devhaa', 'admin-token', 'east-1', '{"refusal": null, "check_in": {"seat": "A1", "type": "adult", "movie": "Paper Tides", "screen": "Screen 1", "status": "used", "show_id": "ou3g6l63fmatkl7mket6xdxfna", "used_at": "2026-12-31T21:20:33.940563+08:00", "used_by": "admin-token", "reference": "Z0BV-A77Y", "starts_at": "2026-12-31T22:05:33+08:00", "ticket_id": "7qpgxrlhfxyfe5sqexp5devhaa", "age_rating": "", "booking_id": "p44w9yk1jsxtde0yqan093wqg4", "used_by_name": "Admin token"}}', NULL);
INSERT INTO public.screens VALUES
	('nn6rzth3ehwc3qw65rjxv4xddy', '3wni75c3jvcnjlcwi53d6vr55d', 'Screen 1', '[{"label": "A", "seats": "SSSSSSSSSSSS"}, {"label": "B", "seats": "SSSSSSSSSSSS"}, {"label": "C", "seats": "SSSSSSSSSSSS"}, {"label": "D", "seats": "SSSSSSSSSSSS"}, {"label": "E", "seats": "SSSSSSSSSSSS"}, {"label": "F", "seats": "SSSSSSSSSSSS"}, {"label": "G", "seats": "CCCC"}]', '2026-12-31 13:20:33.357442+00', NULL, '[]', 0);
INSERT INTO public.seats VALUES
	('nn6rzth3ehwc3qw65rjxv4xddy', 'A1', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'A2', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'A3', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'A4', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'A5', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'A6', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'A7', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'A8', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'A9', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'A10', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'A11', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'A12', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'B1', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'B2', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'B3', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'B4', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'B5', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'B6', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'B7', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'B8', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'B9', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'B10', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'B11', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'B12', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'C1', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'C2', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'C3', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'C4', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'C5', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'C6', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'C7', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'C8', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'C9', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'C10', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'C11', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'C12', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'D1', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'D2', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'D3', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'D4', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'D5', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'D6', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'D7', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'D8', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'D9', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'D10', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'D11', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'D12', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'E1', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'E2', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'E3', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'E4', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'E5', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'E6', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'E7', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'E8', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'E9', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'E10', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'E11', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'E12', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'F1', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'F2', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'F3', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'F4', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'F5', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'F6', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'F7', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'F8', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'F9', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'F10', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'F11', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'F12', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'G1', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'G2', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'G3', false),
	('nn6rzth3ehwc3qw65rjxv4xddy', 'G4', false);
INSERT INTO public.shifts VALUES
	('ksu3odp2obcznjkjnzurnnc7by', '3wni75c3jvcnjlcwi53d6vr55d', 'admin-token', 'CNY', 5000, '2026-12-31 13:20:38.8072+00', '2026-12-31 13:20:39.005813+00', 'admin-token', 7500, 7400, 0, NULL, '', '2ac0fdbde87a5c9e129bd597e47a84671f27046c7d99adbfb47bdfed4b029026'),
	('5nhoeav63jwfnxgr6h72adooyi', '3wni75c3jvcnjlcwi53d6vr55d', 'admin-token', 'CNY', 3000, '2026-12-31 13:20:39.024268+00', NULL, NULL, NULL, NULL, NULL, NULL, '', NULL);
INSERT INTO public.show_seats VALUES
	('7tp26a4b35yldanqq42ihivga2', 'A10', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'A11', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'A12', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'A3', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'A4', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'A5', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'A6', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'A7', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'A8', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'A9', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'B10', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'B11', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'B12', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'B3', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'B4', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'B5', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'B6', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'B7', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'B8', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'B9', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'C10', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'C11', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'C12', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'C2', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'C3', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'C4', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'C5', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'C6', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'C7', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'C8', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'C9', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'D10', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'D11', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'D12', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'D2', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'D3', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'D4', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'D5', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'D6', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'D7', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'D8', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'D9', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'E10', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'E11', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'E12', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'E2', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'E3', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'E4', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'E5', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'E6', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'E7', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'E8', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'E9', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'F10', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'F11', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'F12', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'F2', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'F3', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'F4', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'F5', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'F6', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'F7', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'F8', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'F9', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'G3', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'A1', 'held', '6zfkqox7x46zsws5ijct3d4deo', '2076-12-18 13:20:40.672511+00', false, false),
	('7tp26a4b35yldanqq42ihivga2', 'A2', 'held', '6zfkqox7x46zsws5ijct3d4deo', '2076-12-18 13:20:40.672511+00', false, false),
	('7tp26a4b35yldanqq42ihivga2', 'B1', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'C1', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'G1', 'sold', 'ekgdgqkrm4vsneo2cnt5hdekkn', NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'G2', 'sold', 'ekgdgqkrm4vsneo2cnt5hdekkn', NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'E1', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'B2', 'sold', 'bgfe7ftnyh4e4p3obgl6xnktpw', NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'D1', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'F1', 'available', NULL, NULL, false, false),
	('7tp26a4b35yldanqq42ihivga2', 'G4', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'A10', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'A11', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'A12', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'A6', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'A7', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'A8', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'A9', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'B10', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'B11', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'B12', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'B6', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'B7', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'B8', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'B9', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'C10', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'C11', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'C12', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'C4', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'C5', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'C6', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'C7', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'C8', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'C9', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'D10', 'available', NULL, NULL, false, false);
INSERT INTO public.show_seats VALUES
	('s2mriopttv5e4s5uxsqazscbei', 'D11', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'D12', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'D2', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'D3', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'D4', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'D5', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'D6', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'D7', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'D8', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'D9', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'E10', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'E11', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'E12', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'E3', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'E4', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'E5', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'E6', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'E7', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'E8', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'E9', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'F10', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'F11', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'F12', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'F4', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'F5', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'F6', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'F7', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'F8', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'F9', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'G1', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'G2', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'A3', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'A1', 'sold', 'eed3werjs9thb23aw0yhtc9tgc', NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'A2', 'sold', 'eed3werjs9thb23aw0yhtc9tgc', NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'A5', 'sold', 'qkmrs2nt2y7z3ybffrbn711c3g', NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'C1', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'B1', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'B2', 'sold', 'mzhzvshg1kdyvp7zw2c452mtvm', NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'B3', 'sold', 'mzhzvshg1kdyvp7zw2c452mtvm', NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'E2', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'C2', 'sold', '9h0202369mmvwcsgxyrvhgb4gw', NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'C3', 'sold', 'wk13za5vxnp9gxav5x2dwhfxkm', NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'D1', 'sold', '2tkat87ry61ydtq2h17jm1s688', NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'F1', 'held', 't3h4gnp3c1wm456ttcfex5jkpr', '2076-12-18 16:00:00+00', false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'E1', 'sold', 'jnkha330tczpmbg41q6h3qm4m0', NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'F2', 'held', 't3h4gnp3c1wm456ttcfex5jkpr', '2076-12-18 16:00:00+00', false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'A4', 'held', 'fw2nm88kwh7xn43ffdebdpaxq4', '2076-12-18 13:28:35.748478+00', false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'F3', 'sold', 'av5saey2wh65fgbnggbat1q1kc', NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'B4', 'held', 'dq6rp89t9qan0cgqh6tns35zy0', '2076-12-18 13:28:37.342747+00', false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'B5', 'held', 'dq6rp89t9qan0cgqh6tns35zy0', '2076-12-18 13:28:37.342747+00', false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'G3', 'available', NULL, NULL, false, false),
	('s2mriopttv5e4s5uxsqazscbei', 'G4', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'A10', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'A11', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'A12', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'A2', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'A3', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'A4', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'A5', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'A6', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'A7', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'A8', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'A9', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'B1', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'B10', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'B11', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'B12', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'B2', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'B3', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'B4', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'B5', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'B6', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'B7', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'B8', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'B9', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'C1', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'C10', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'C11', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'C12', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'C2', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'C3', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'C4', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'C5', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'C6', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'C7', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'C8', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'C9', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'D1', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'D10', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'D11', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'D12', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'D2', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'D3', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'D4', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'D5', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'D6', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'D7', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'D8', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'D9', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'E1', 'available', NULL, NULL, false, false);
INSERT INTO public.show_seats VALUES
	('rqutgsn2uvtwtescwpube7fnyy', 'E10', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'E11', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'E12', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'E2', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'E3', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'E4', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'E5', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'E6', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'E7', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'E8', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'E9', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'F1', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'F10', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'F11', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'F12', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'F2', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'F3', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'F4', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'F5', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'F6', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'F7', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'F8', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'F9', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'G1', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'A1', 'blocked', NULL, NULL, true, true),
	('rqutgsn2uvtwtescwpube7fnyy', 'G2', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'G3', 'available', NULL, NULL, false, false),
	('rqutgsn2uvtwtescwpube7fnyy', 'G4', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'A10', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'A11', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'A12', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'A3', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'A4', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'A5', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'A6', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'A7', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'A8', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'A9', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'B12', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'C1', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'C10', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'C11', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'C12', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'C2', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'C3', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'C4', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'C5', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'C6', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'C7', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'C8', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'C9', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'D1', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'D10', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'D11', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'D12', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'D2', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'D3', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'D4', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'D5', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'D6', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'D7', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'D8', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'D9', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'E1', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'E10', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'E11', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'E12', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'E2', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'E3', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'E4', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'E5', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'E6', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'E7', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'E8', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'E9', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'F1', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'F10', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'F11', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'F12', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'F2', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'F3', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'F4', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'F5', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'F6', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'F7', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'F8', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'F9', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'A1', 'sold', 'p44w9yk1jsxtde0yqan093wqg4', NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'A2', 'sold', 'p44w9yk1jsxtde0yqan093wqg4', NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'B1', 'sold', '0qc49bjg4s0fjv3dfzx47qgd7c', NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'B10', 'sold', '0qc49bjg4s0fjv3dfzx47qgd7c', NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'B11', 'sold', '0qc49bjg4s0fjv3dfzx47qgd7c', NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'B2', 'sold', '0qc49bjg4s0fjv3dfzx47qgd7c', NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'B3', 'sold', '0qc49bjg4s0fjv3dfzx47qgd7c', NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'B4', 'sold', '0qc49bjg4s0fjv3dfzx47qgd7c', NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'B5', 'sold', '0qc49bjg4s0fjv3dfzx47qgd7c', NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'B6', 'sold', '0qc49bjg4s0fjv3dfzx47qgd7c', NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'B7', 'sold', '0qc49bjg4s0fjv3dfzx47qgd7c', NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'B8', 'sold', '0qc49bjg4s0fjv3dfzx47qgd7c', NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'B9', 'sold', '0qc49bjg4s0fjv3dfzx47qgd7c', NULL, false, false);
INSERT INTO public.show_seats VALUES
	('ou3g6l63fmatkl7mket6xdxfna', 'G1', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'G2', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'G3', 'available', NULL, NULL, false, false),
	('ou3g6l63fmatkl7mket6xdxfna', 'G4', 'available', NULL, NULL, false, false),
	('ue65ojsekrml4xwklnce7i5dtk', '~3', 'available', NULL, NULL, false, false),
	('ue65ojsekrml4xwklnce7i5dtk', '~4', 'available', NULL, NULL, false, false),
	('ue65ojsekrml4xwklnce7i5dtk', '~5', 'available', NULL, NULL, false, false),
	('ue65ojsekrml4xwklnce7i5dtk', '~6', 'available', NULL, NULL, false, false),
	('ue65ojsekrml4xwklnce7i5dtk', '~1', 'sold', 'bce8vm0648p27v4xrpb3nje6qw', NULL, false, false),
	('ue65ojsekrml4xwklnce7i5dtk', '~2', 'sold', 'bce8vm0648p27v4xrpb3nje6qw', NULL, false, false);
INSERT INTO public.shows VALUES
	('7tp26a4b35yldanqq42ihivga2', 'ojzvlq4jgryba67tuu4v6eqth2', 'nn6rzth3ehwc3qw65rjxv4xddy', '3wni75c3jvcnjlcwi53d6vr55d', '2126-12-09 13:20:33+00', '2126-12-09 15:00:33+00', '2126-12-09 15:00:33+00', 4500, '', '', NULL, 'scheduled', '', NULL, '2026-12-31 13:20:33.374652+00', 1, 0, '[]', '{}', 0),
	('s2mriopttv5e4s5uxsqazscbei', 'ojzvlq4jgryba67tuu4v6eqth2', 'nn6rzth3ehwc3qw65rjxv4xddy', '3wni75c3jvcnjlcwi53d6vr55d', '2126-12-17 13:20:00+00', '2126-12-17 15:00:00+00', '2126-12-17 15:00:00+00', 4500, '', '', NULL, 'scheduled', '', NULL, '2026-12-31 13:20:33.420767+00', 0, 0, '[]', '{}', 0),
	('rqutgsn2uvtwtescwpube7fnyy', 'ojzvlq4jgryba67tuu4v6eqth2', 'nn6rzth3ehwc3qw65rjxv4xddy', '3wni75c3jvcnjlcwi53d6vr55d', '2126-12-18 13:20:00+00', '2126-12-18 15:00:00+00', '2126-12-18 15:00:00+00', 4500, '', '', NULL, 'scheduled', '', NULL, '2026-12-31 13:20:33.630301+00', 0, 0, '[]', '{}', 0),
	('ou3g6l63fmatkl7mket6xdxfna', 'ojzvlq4jgryba67tuu4v6eqth2', 'nn6rzth3ehwc3qw65rjxv4xddy', '3wni75c3jvcnjlcwi53d6vr55d', '2026-12-01 14:05:33+00', '2026-12-01 15:45:33+00', '2026-12-01 15:45:33+00', 4500, '', '', NULL, 'scheduled', '', NULL, '2026-12-31 13:20:33.686297+00', 1, 0, '[]', '{}', 0),
	('ue65ojsekrml4xwklnce7i5dtk', 'ojzvlq4jgryba67tuu4v6eqth2', 'nn6rzth3ehwc3qw65rjxv4xddy', '3wni75c3jvcnjlcwi53d6vr55d', '2126-12-19 13:20:00+00', '2126-12-19 15:15:00+00', '2126-12-19 15:15:00+00', 3000, '', '', NULL, 'scheduled', '', NULL, '2026-12-31 13:20:38.622393+00', 0, 15, '[]', '{}', 6);
INSERT INTO public.tenders VALUES
	('ngzn55ptssebmmm2zhycmbetjo', 'p44w9yk1jsxtde0yqan093wqg4', 'payment', 8285, 0, 'ngzn55ptssebmmm2zhycmbetjo', NULL, NULL),
	('p7w6hissmfpj56iyiu6eoqdvj3', '0qc49bjg4s0fjv3dfzx47qgd7c', 'payment', 43875, 0, 'p7w6hissmfpj56iyiu6eoqdvj3', NULL, NULL),
	('ui7mdxtq3b7x2kgwcqs4lbdh6o', 'qzz1jrvwhw4da6vfwb555w121m', 'payment', 5000, 0, 'ui7mdxtq3b7x2kgwcqs4lbdh6o', NULL, NULL),
	('ydtswxgsf7wlgmomsfpfop5xjg', 'eed3werjs9thb23aw0yhtc9tgc', 'points', 200, 20, NULL, 'u2ivecszm3iosyzsu4or23bg47', NULL),
	('32x5egl6biy25mkeomvu7wbphu', 'eed3werjs9thb23aw0yhtc9tgc', 'gift_card', 5000, 0, NULL, 'f3m2reveq6vhiuqnoawupuuhws', NULL),
	('sproycjtyupdq75nqwfz5cslub', 'eed3werjs9thb23aw0yhtc9tgc', 'payment', 7790, 0, 'sproycjtyupdq75nqwfz5cslub', NULL, NULL),
	('grmge57dt7rpqjnipn5kc7db5t', 'fw2nm88kwh7xn43ffdebdpaxq4', 'points', 100, 10, NULL, 'u2ivecszm3iosyzsu4or23bg47', NULL),
	('kx2cyx7eipn2vsvxzykpdqktxt', 'fw2nm88kwh7xn43ffdebdpaxq4', 'gift_card', 2000, 0, NULL, '4sq4w3finqsnhjdjifdqfmfdij', NULL),
	('blbgnrrmaqdu3j4uh3ekn2l6bk', 'qkmrs2nt2y7z3ybffrbn711c3g', 'payment', 4205, 0, 'blbgnrrmaqdu3j4uh3ekn2l6bk', NULL, NULL),
	('yjg4janvyewdyvurs6d3rl7fea', 'p1xx0fhpjf82g6hgfmxh0a8xtw', 'payment', 4705, 0, 'yjg4janvyewdyvurs6d3rl7fea', NULL, NULL),
	('qu7lrci4miiowhl5ev7ivr3yqk', 'mzhzvshg1kdyvp7zw2c452mtvm', 'payment', 4705, 0, 'yjg4janvyewdyvurs6d3rl7fea', NULL, 'yjg4janvyewdyvurs6d3rl7fea'),
	('gik52nam73xpw3lo3janynylew', 'mzhzvshg1kdyvp7zw2c452mtvm', 'payment', 3580, 0, 'gik52nam73xpw3lo3janynylew', NULL, NULL),
	('upy6kaaghmcvk4zwxqnnumqyp3', 'dq6rp89t9qan0cgqh6tns35zy0', 'payment', 4705, 0, 'yjg4janvyewdyvurs6d3rl7fea', NULL, 'qu7lrci4miiowhl5ev7ivr3yqk'),
	('xgq5c3r5vypxbxui5wpikseh5i', 'dq6rp89t9qan0cgqh6tns35zy0', 'payment', 3580, 0, 'gik52nam73xpw3lo3janynylew', NULL, 'gik52nam73xpw3lo3janynylew'),
	('6yej43qtcsmr4lemk2vceeotfb', '9h0202369mmvwcsgxyrvhgb4gw', 'payment', 4705, 0, '6yej43qtcsmr4lemk2vceeotfb', NULL, NULL),
	('g3s4ipmugbtmz22nnoseb4qq3f', 'wk13za5vxnp9gxav5x2dwhfxkm', 'payment', 4705, 0, 'g3s4ipmugbtmz22nnoseb4qq3f', NULL, NULL),
	('p6r5swb25xfd7qpyifx4i6typj', '2tkat87ry61ydtq2h17jm1s688', 'payment', 4500, 0, 'p6r5swb25xfd7qpyifx4i6typj', NULL, NULL),
	('xtspoad4nxd3uxcd3czdecdzar', 'bce8vm0648p27v4xrpb3nje6qw', 'payment', 5660, 0, 'xtspoad4nxd3uxcd3czdecdzar', NULL, NULL),
	('l2ci37w7lwtu6hthgja6gfm3c4', 'jnkha330tczpmbg41q6h3qm4m0', 'payment', 7880, 0, 'l2ci37w7lwtu6hthgja6gfm3c4', NULL, NULL),
	('ilnutdehiy6g5pyjssay7lsooz', 'av5saey2wh65fgbnggbat1q1kc', 'payment', 4705, 0, 'ilnutdehiy6g5pyjssay7lsooz', NULL, NULL),
	('rm54rkgufdrppotloxhran4s5a', 'ekgdgqkrm4vsneo2cnt5hdekkn', 'payment', 7497, 0, 'rm54rkgufdrppotloxhran4s5a', NULL, NULL),
	('p22pqjbiao3qk2afvnhl4tr2re', 'bgfe7ftnyh4e4p3obgl6xnktpw', 'payment', 8285, 0, 'p22pqjbiao3qk2afvnhl4tr2re', NULL, NULL),
	('lerfp63lqoixwfhqkhxmwuudno', 'e23azdv5bzqycxr6logd3fxuhj', 'payment', 4705, 0, 'lerfp63lqoixwfhqkhxmwuudno', NULL, NULL);
INSERT INTO public.tickets VALUES
	('lmx3rvwshcxtdl7xoly7epd73f', 'p44w9yk1jsxtde0yqan093wqg4', 'ou3g6l63fmatkl7mket6xdxfna', 'A2', 3375, 'F3EW-XCW1-60SD-ZWC3', 'valid', NULL, NULL, NULL, 1, 2),
	('7qpgxrlhfxyfe5sqexp5devhaa', 'p44w9yk1jsxtde0yqan093wqg4', 'ou3g6l63fmatkl7mket6xdxfna', 'A1', 4500, 'T3ES-3FGH-K0MR-2MD4', 'used', NULL, '2026-12-31 13:20:33.940563+00', 'admin-token', 2, 1),
	('7pesavwekvwchucikrnhioqptu', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B3', 4500, '7QA0-WSC9-KEHN-B4HF', 'valid', NULL, NULL, NULL, 1, 3),
	('m5ndv5cu5ddkbq52o4tkskjem2', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B4', 3375, '5MAV-QADD-VKS0-4XWF', 'valid', NULL, NULL, NULL, 1, 4),
	('unqhff74ymvvojsf7ehkrza6y4', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B5', 4500, 'BX07-JPB1-BM1E-WX8F', 'valid', NULL, NULL, NULL, 1, 5),
	('ggai5scmvzxkce2zcbggismin4', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B6', 3375, 'X81X-WEJ8-M55H-562E', 'valid', NULL, NULL, NULL, 1, 6),
	('n42lszdo4v3lr4muistmidsj6n', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B7', 4500, 'KPPQ-REJX-YV0N-K0DF', 'valid', NULL, NULL, NULL, 1, 7),
	('h7sob5fn52cjkexqfrj4xlsz57', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B8', 3375, 'HFSR-H4E8-3YFC-DR3Q', 'valid', NULL, NULL, NULL, 1, 8),
	('wsjmwobbx7mzy276dkqamtparf', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B9', 4500, '4Z3B-F6AK-SC0Z-YZQY', 'valid', NULL, NULL, NULL, 1, 9),
	('os7zo4xcvjqvbkraqlc3jiunnd', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B10', 3375, 'CS9N-ZWF1-86E4-33CT', 'valid', NULL, NULL, NULL, 1, 10),
	('k6yq3umr4dw3w6uzmppzxeqqoa', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B11', 4500, 'CYGR-8W9K-AXKG-2Y54', 'valid', NULL, NULL, NULL, 1, 11),
	('mrny4j2ris5rjq63uijaqw33ty', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B1', 4500, 'ZN5T-RQQE-E8FV-M56Q', 'used', NULL, '2026-12-31 13:20:34.087495+00', 'admin-token', 2, 1),
	('tlc5t7vbxzfbl7vjtgq6ka3tvi', '0qc49bjg4s0fjv3dfzx47qgd7c', 'ou3g6l63fmatkl7mket6xdxfna', 'B2', 3375, 'XJGS-5G33-7VPP-6NN0', 'used', NULL, '2026-12-31 13:20:34.087495+00', 'admin-token', 2, 2),
	('eh3ix3wxtedmfv4d4cizoltm4n', 'eed3werjs9thb23aw0yhtc9tgc', 's2mriopttv5e4s5uxsqazscbei', 'A1', 4500, 'N0MX-DYPV-4770-R7E1', 'valid', NULL, NULL, NULL, 1, 1),
	('e6t7qagweki6qn6cw5rsddo5cm', 'eed3werjs9thb23aw0yhtc9tgc', 's2mriopttv5e4s5uxsqazscbei', 'A2', 3375, 'ES1B-6GMP-V5MW-B1CS', 'valid', NULL, NULL, NULL, 1, 2),
	('e73isgqjtc2d4xxceoxychozel', 'eed3werjs9thb23aw0yhtc9tgc', 's2mriopttv5e4s5uxsqazscbei', 'A3', 4500, 'RH00-A4P4-J78X-QJP5', 'void', 'x7zc9f3gyybk736dq3w26025cr', NULL, NULL, 2, 3),
	('hwadwrv4hd2e4mgdnfjjtfqcch', 'qkmrs2nt2y7z3ybffrbn711c3g', 's2mriopttv5e4s5uxsqazscbei', 'A5', 4000, 'HCF6-104B-V741-65F5', 'valid', NULL, NULL, NULL, 1, 1),
	('b6zyhzux4hbiogugxg6nnomipv', 'p1xx0fhpjf82g6hgfmxh0a8xtw', 's2mriopttv5e4s5uxsqazscbei', 'B1', 4500, 'MKWE-3W88-F63M-CT3K', 'void', '4tsyhab3oizkqokji5uvxcyqvb', NULL, NULL, 2, 1),
	('ubrhoxbvlyz2ekotxjdwjmdoaq', 'mzhzvshg1kdyvp7zw2c452mtvm', 's2mriopttv5e4s5uxsqazscbei', 'B2', 4500, 'DAZB-PGZK-D2TD-RGCP', 'valid', NULL, NULL, NULL, 1, 1),
	('vg4ucccj7uml5p3vz6mmhfnkdk', 'mzhzvshg1kdyvp7zw2c452mtvm', 's2mriopttv5e4s5uxsqazscbei', 'B3', 3375, 'BQY4-E4T6-1FNQ-0HC4', 'valid', NULL, NULL, NULL, 1, 2),
	('pcdgbygbbtx6p47clc5igtliam', '9h0202369mmvwcsgxyrvhgb4gw', 's2mriopttv5e4s5uxsqazscbei', 'C2', 4500, '46GE-2Z3N-CEF8-0R67', 'valid', NULL, NULL, NULL, 1, 1),
	('ql3o2ntc5n6j2g6d4iadj2r5zk', 'wk13za5vxnp9gxav5x2dwhfxkm', 's2mriopttv5e4s5uxsqazscbei', 'C3', 4500, '5X6G-KB01-EK6B-YSSQ', 'valid', NULL, NULL, NULL, 1, 1),
	('xeavpvcr4rifl3mocq7uvwhgzn', '2tkat87ry61ydtq2h17jm1s688', 's2mriopttv5e4s5uxsqazscbei', 'D1', 4500, '8AH2-8A61-DCYY-HY86', 'valid', NULL, NULL, NULL, 1, 1),
	('hmnedn4rcdxkxzfhw4cfd7mfnc', 'bce8vm0648p27v4xrpb3nje6qw', 'ue65ojsekrml4xwklnce7i5dtk', '~1', 3000, '7WMH-F9G0-SGTC-BY7Z', 'valid', NULL, NULL, NULL, 1, 1),
	('6yczq52krmef5o4ynm3to5zduj', 'bce8vm0648p27v4xrpb3nje6qw', 'ue65ojsekrml4xwklnce7i5dtk', '~2', 2250, 'J7CH-2CBD-Y02S-SVXR', 'valid', NULL, NULL, NULL, 1, 2),
	('53izmkeo7vgqhs2kwurzh4snnf', 'jnkha330tczpmbg41q6h3qm4m0', 's2mriopttv5e4s5uxsqazscbei', 'E1', 4500, 'S0H8-AW95-6H1T-N0S1', 'valid', NULL, NULL, NULL, 1, 1),
	('ignydganuzbampfl6noybqabvq', 'jnkha330tczpmbg41q6h3qm4m0', 's2mriopttv5e4s5uxsqazscbei', 'E2', 3375, 'W48P-1VNP-5YEC-2DPE', 'void', '4gajmnsy627vya5j6m1bwe06eg', NULL, NULL, 2, 2),
	('eqdiinzpxhaqnfnovkqn7l66eq', 'av5saey2wh65fgbnggbat1q1kc', 's2mriopttv5e4s5uxsqazscbei', 'F3', 4500, 'Z8P0-B27R-DGTK-KAEB', 'valid', NULL, NULL, NULL, 1, 1),
	('3drk5tzclmzeycvmtyu5hwvi4p', 'ekgdgqkrm4vsneo2cnt5hdekkn', '7tp26a4b35yldanqq42ihivga2', 'G1', 4050, 'TK86-XP2V-HB3T-RAQ8', 'valid', NULL, NULL, NULL, 1, 1),
	('guxrz5q2nmpi4hqng5qsm3cuyj', 'ekgdgqkrm4vsneo2cnt5hdekkn', '7tp26a4b35yldanqq42ihivga2', 'G2', 3037, '5VB0-EA9E-60FH-VG9P', 'valid', NULL, NULL, NULL, 1, 2),
	('ww5oolyewfosdsqhegt3j35zdz', 'bgfe7ftnyh4e4p3obgl6xnktpw', '7tp26a4b35yldanqq42ihivga2', 'B2', 3375, 'CXVP-8YCJ-CA97-8YG6', 'valid', NULL, NULL, NULL, 1, 2),
	('bo5kg2yeaaepqlfguddygmoqpl', 'bgfe7ftnyh4e4p3obgl6xnktpw', '7tp26a4b35yldanqq42ihivga2', 'B1', 4500, '8JXH-9XRY-HJW8-8AMG', 'void', 'egmiroe42xctgpw3rmqqtbap5o', NULL, NULL, 2, 1),
	('uumaexe4tkravjixkrzj2mttzt', 'e23azdv5bzqycxr6logd3fxuhj', '7tp26a4b35yldanqq42ihivga2', 'C1', 4500, 'RVSA-D5PQ-JFGQ-EA82', 'void', 'gdptybkd6pui2hvw3xqepbsney', NULL, NULL, 2, 1);
INSERT INTO public.tokens VALUES
	('\xf626264c5e8924c46f706a890047fb15fdec1faccc20b745f39bd30a2572432f', 'e4fp4h5iepnigpz4r4phealx6q', 'session', NULL, '2076-12-18 13:20:40.649425+00', NULL),
	('\xf6a7ad7c61cd015ad906dc6e06f81be7308b71cb2208d4d6116db0b38497680b', '3vitohu6ocz2m6cthehdmaov2e', 'session', NULL, '2076-12-18 13:20:40.649425+00', 'umthyavpaqxptcazgd5xgpndki');
INSERT INTO public.users VALUES
	('admin-token', NULL, 'Admin token', NULL, '2026-12-31 13:20:29.173563+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('e4fp4h5iepnigpz4r4phealx6q', 'kim@example.com', '', '$argon2id$v=19$m=19456,t=2,p=1$P/dw5lxZbQJte5oEm6twxg$lJBP7AbJN00kyzyK17wm2TKToCkC0ByZXcwA52m92NE', '2026-12-31 13:20:33.506138+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('nhwibopqk4enjltkrct6evpwkz', 'till@example.com', '', '$argon2id$v=19$m=19456,t=2,p=1$L2O3gMZ0xpse+nj+gIfqtw$BO1K6GYI2hEpJfmoPydvWo18a3YR6x3rfgoOR7hst8s', '2026-12-31 13:20:33.623533+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('umthyavpaqxptcazgd5xgpndki', NULL, 'Kiosk', NULL, '2026-12-31 13:20:38.531242+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('3vitohu6ocz2m6cthehdmaov2e', NULL, 'Ada', NULL, '2026-12-31 13:20:38.615898+00', NULL, 'crm-1042', 'ada@example.com', NULL, NULL, NULL),
	('ay6p00gm88kr7qx7xhznfbwzsg', NULL, '', NULL, '2026-12-31 13:20:39.038344+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('nb2i722tip55jztnjkyivhpnur', NULL, '', NULL, '2026-12-31 13:20:40.654938+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('6ezff3nz4lidtu64fyrtvvpufj', NULL, '', NULL, '2026-12-31 13:20:40.696042+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('avbv4hdarw6dgfuhtcfzttpuri', NULL, '', NULL, '2026-12-31 13:20:40.750824+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('42bf7nsrfgbmctupylocqzradc', NULL, '', NULL, '2026-12-31 13:20:40.802911+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('65edqnag7w2yxydl3ws4z3i6py', NULL, '', NULL, '2026-12-31 13:20:40.845615+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('dxmqisi53nyk3ibz3plekfusdl', NULL, '', NULL, '2026-12-31 13:20:40.862838+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('d7efb2myz2oqmpkmcd2tpkyszt', NULL, '', NULL, '2026-12-31 13:20:40.875331+00', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.waiting_rooms VALUES
	('rqutgsn2uvtwtescwpube7fnyy', 1, 1, 600, 1, 1, 0, 'cf91b65d-cdba-404c-84f5-e0d535aaebf2', '2026-12-31 13:21:33.650228+00');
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
