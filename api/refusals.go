package api

import (
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"
)

// refusals are error codes by status, separated by spaces: {409: "seats_taken sales_closed"}.
type refusals map[int]string

// pathThing matches the collection that a path's parameter picks from: "promo-code" in "/promo-codes/{id}".
var pathThing = regexp.MustCompile(`([\w-]+?)s?/\{\w*id\}`)

// codesOf lists an operation's error codes by status: those that follow from its access,
// parameters and body, those of refusalsByOperation, and those that its op declares.
func codesOf(operation *huma.Operation) map[int][]string {
	codes := map[int][]string{}
	add := func(when bool, more refusals) {
		if !when {
			return
		}
		for status, names := range more {
			codes[status] = append(codes[status], strings.Fields(names)...)
			slices.Sort(codes[status])
			codes[status] = slices.Compact(codes[status])
		}
	}
	takes := func(name string) bool {
		return slices.ContainsFunc(operation.Parameters, func(p *huma.Param) bool { return p.Name == name })
	}
	who, _ := operation.Extensions["x-access"].(access)
	own, _ := operation.Metadata["refuses"].(refusals)

	add(true, refusals{422: "invalid_request", 429: "rate_limited", 500: "internal_error", 503: "database_unavailable"})
	add(operation.Method != http.MethodGet, refusals{403: "cross_site_request"})
	add(who[0] != anyone[0], refusals{401: "token_required invalid_token", 403: "forbidden"})
	add(operation.RequestBody != nil || len(operation.Parameters) > 0, refusals{422: "invalid_text"})
	add(operation.RequestBody != nil,
		refusals{400: "malformed_request", 408: "request_timeout", 413: "body_too_large", 415: "unsupported_media_type"})
	add(takes("cursor"), refusals{422: "invalid_cursor"})
	add(takes("Idempotency-Key"), refusals{422: "idempotency_key_reused"})
	add(operation.Metadata["keepsReplies"] != nil, refusals{403: "forbidden", 409: "already_done", 503: "request_in_progress"})
	add(takes("If-Match"), refusals{412: "stale"})
	add(takes(consequencesHeader), refusals{409: "has_consequences"})
	for _, thing := range pathThing.FindAllStringSubmatch(operation.Path, -1) {
		add(true, refusals{404: strings.ReplaceAll(strings.TrimPrefix(thing[1], "unknown-"), "-", "_") + "_not_found"})
	}
	for _, row := range refusalsByOperation {
		add(slices.Contains(strings.Fields(row.operations), operation.OperationID), row.refusals)
	}
	add(true, own)
	return codes
}

// refusalsByOperation has the codes that the rules behind each operation give. An operation may be in several rows.
var refusalsByOperation = []struct {
	operations string
	refusals   refusals
}{
	// People.
	{"create-booking join-queue get-queue-place list-messages read-message read-all-messages edit-me change-password sign-out-everywhere " +
		"cancel-booking refresh-booking switch-payment create-refund", refusals{403: "booking_link_only"}},
	{"edit-me change-password", refusals{403: "account_required"}},
	{"register sign-in change-password reset-password add-staff edit-staff accept-invitation", refusals{503: "sign_in_busy"}},
	{"register change-password reset-password add-staff edit-staff accept-invitation", refusals{422: "invalid_password"}},
	{"sign-in change-password accept-invitation", refusals{429: "too_many_attempts"}},
	{"change-password accept-invitation", refusals{422: "wrong_password"}},
	{"register sign-in add-staff request-password-reset", refusals{422: "invalid_email"}},
	{"register add-staff accept-invitation", refusals{409: "email_taken"}},
	{"sign-in", refusals{401: "wrong_credentials"}},
	{"sign-in add-staff", refusals{403: "sign_on_required"}},
	{"edit-me change-password edit-staff", refusals{409: "sign_on_account"}},
	{"open-link", refusals{422: "invalid_link"}},
	{"request-password-reset", refusals{409: "mail_not_configured"}},
	{"reset-password", refusals{422: "invalid_reset_token"}},
	{"add-staff edit-staff", refusals{409: "invitation_required", 422: "unknown_cinema unknown_role"}},
	{"add-staff edit-staff remove-staff", refusals{409: "last_admin"}},
	{"preview-invitation accept-invitation", refusals{422: "invalid_invitation"}},

	// The programme.
	{"list-shows get-show list-movies get-movie list-cinemas get-cinema list-screens get-screen create-guest quote get-best-seats",
		refusals{503: "overloaded"}},
	{"create-cinema edit-cinema", refusals{422: "invalid_setting unknown_currency unknown_time_zone invalid_price_rule unknown_ticket_type " +
		"invalid_ticket_type_rule invalid_levy invalid_time invalid_weekday invalid_date"}},
	{"edit-cinema", refusals{409: "currency_in_use"}},
	{"edit-cinema retire-cinema edit-screen retire-screen edit-movie retire-movie", refusals{409: "has_coming_shows"}},
	{"create-screen edit-screen preview-plan", refusals{422: "invalid_plan plan_too_large"}},
	{"create-screen", refusals{409: "cinema_retired"}},
	{"edit-screen block-screen-seats block-show-seats edit-show", refusals{409: "seats_taken"}},
	{"block-screen-seats unblock-screen-seats block-show-seats unblock-show-seats", refusals{422: "unknown_seat"}},
	{"edit-movie edit-screen edit-cinema", refusals{409: "show_overlaps"}},
	{"create-movie edit-movie", refusals{422: "invalid_url"}},
	{"create-promo-code edit-promo-code", refusals{409: "promo_code_exists", 422: "invalid_promo_code invalid_time time_does_not_exist time_is_ambiguous"}},
	{"create-show create-run edit-show", refusals{
		404: "screen_not_found movie_not_found", 409: "show_overlaps cinema_retired screen_retired movie_retired",
		422: "start_in_past invalid_time time_does_not_exist time_is_ambiguous invalid_price_rule unknown_ticket_type invalid_weekday",
	}},
	{"create-run", refusals{422: "invalid_run run_too_long invalid_date invalid_weekday"}},
	{"edit-show", refusals{409: "show_cancelled", 422: "wrong_cinema"}},
	{"edit-show delete-show", refusals{409: "show_has_bookings"}},
	{"list-shows list-movies create-show edit-show create-movie edit-movie create-promo-code edit-promo-code", refusals{422: "invalid_date invalid_time"}},
	{"get-best-seats", refusals{409: "not_enough_seats", 422: "unknown_seat"}},
	{"get-best-seats block-screen-seats unblock-screen-seats block-show-seats unblock-show-seats", refusals{409: "unreserved_seating"}},
	{"edit-screen edit-show", refusals{409: "places_taken"}},
	{"create-show create-run edit-show", refusals{422: "capacity_too_large"}},
	{"get-waiting-room remove-waiting-room", refusals{404: "waiting_room_not_found"}},
	{"watch-seat-map", refusals{426: "websocket_required", 503: "too_many_watchers"}},

	// Bookings.
	{"quote create-booking", refusals{
		404: "show_not_found", 409: "promo_code_used_up insufficient_balance show_cancelled sales_paused sales_not_open sales_closed",
		422: "no_seats seats_required quantities_required unknown_seat duplicate_seat half_couple_seat unknown_ticket_type " +
			"ticket_type_not_allowed unknown_promo_code promo_code_not_started promo_code_expired",
	}},
	{"create-booking", refusals{
		403: "not_admitted", 409: "seats_taken sold_out price_changed hold_limit terms_changed",
		422: "orphan_seat terms_not_accepted invalid_email invalid_phone",
		429: "address_hold_limit", 503: "hold_timed_out seats_contested overloaded",
	}},
	{"create-booking buy-gift-card", refusals{422: "invalid_company"}},
	{"create-booking buy-gift-card switch-payment", refusals{
		429: "login_throttled", 503: "provider_unavailable",
		422: "unknown_provider unknown_payment_method return_url_not_allowed return_url_required currency_not_supported " +
			"amount_too_small amount_too_large login_code_required login_code_invalid wechat_login_expired",
	}},
	{"quote create-booking buy-gift-card", refusals{422: "unknown_gift_card", 429: "too_many_wrong_codes"}},
	{"quote create-booking", refusals{403: "forbidden", 422: "unknown_member own_membership pay_code_required"}},
	{"create-booking", refusals{422: payByRefusals}},
	{"quote create-booking", refusals{
		404: "booking_not_found", 409: "not_paid already_refunded ticket_used payment_reversed exchange_closed", 422: "wrong_cinema promo_code_in_exchange",
	}},
	{"create-booking", refusals{409: "fee_not_accepted"}},
	{"switch-payment", refusals{409: "not_held too_many_payments already_paid", 422: "reference_required"}},
	{"cancel-booking", refusals{409: "already_paid", 503: "provider_unavailable"}},
	{"quote-refund create-refund", refusals{
		409: "not_paid already_refunded refund_closed ticket_used payment_reversed", 422: "unknown_seat duplicate_seat half_couple_seat",
	}},
	{"quote-refund create-refund", refusals{409: "gift_card_spent gift_card_reserved gift_card_replaced gift_card_stopped gift_card_handed_out"}},
	{"resolve-reversal", refusals{409: "already_resolved"}},
	{"create-refund", refusals{409: "fee_not_accepted"}},
	{"retry-refund settle-refund", refusals{409: "already_refunded refund_in_progress"}},
	{"create-booking buy-gift-card switch-payment create-refund retry-refund settle-refund cancel-show", refusals{409: "database_restored"}},
	{"create-booking buy-gift-card cancel-booking refresh-booking switch-payment create-refund retry-refund settle-refund close-payment cancel-show " +
		"release-holds-of-address resume-installation get-readiness", refusals{503: "temporal_unavailable"}},

	// The door, support and reports.
	{"check-in", refusals{404: "ticket_not_found show_not_found", 409: "wrong_cinema wrong_show ticket_used ticket_void too_early show_ended count_required"}},
	{"undo-check-in get-ticket-qr", refusals{409: "ticket_void"}},
	{"correct-contact", refusals{422: "invalid_email invalid_phone"}},
	{"resend-tickets", refusals{409: "no_tickets"}},
	{"issue-booking-link", refusals{409: "no_customer"}},
	{"retry-message", refusals{409: "nothing_to_retry message_outdated"}},
	{"dismiss-message", refusals{409: "nothing_to_dismiss"}},
	{"get-sales-report find-bookings list-attention", refusals{404: "cinema_not_found", 422: "invalid_date"}},
	{"get-sales-report", refusals{404: "movie_not_found", 422: "invalid_period"}},
	{"get-seat-history", refusals{404: "seat_not_found"}},
	{"get-cpu-profile", refusals{409: "profile_in_progress"}},
}
