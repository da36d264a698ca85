package api

import (
	"cmp"
	"net/http"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/usher/usher/internal/notify"
	"github.com/usher/usher/internal/rush/seatmap"
)

// subjects group the operations. An operation belongs to the first subject that has a part of its path.
var subjects = []struct{ name, description, parts string }{
	{"Bookings", "Prices, holds, payments, refunds and tickets.", "bookings quotes payment-providers tickets check-ins door-list offline-scans"},
	{"Programme", "Cinemas, screens, movies and shows, with their seats and queues.", "cinemas screens movies shows runs plan-previews promo-codes campaigns code-batches"},
	{"People", "Guests, accounts, staff, their tokens and their messages.", "guests accounts sessions me password-resets staff invitations messages"},
	{"Administration", "Reports, what needs attention, and the installation itself.", ""},
}

func subjectOf(path string) string {
	for _, subject := range subjects {
		for part := range strings.SplitSeq(path, "/") {
			if slices.Contains(strings.Fields(subject.parts), part) {
				return subject.name
			}
		}
	}
	return subjects[len(subjects)-1].name
}

// completeDocument adds to the OpenAPI document what Huma can't tell from Go types. It runs after the last route is added.
func (s *server) completeDocument() {
	document := s.huma.OpenAPI()
	document.Info.License = &huma.License{Name: "MIT", Identifier: "MIT"}
	document.Servers = []*huma.Server{{URL: "/"}}
	for _, subject := range subjects {
		document.Tags = append(document.Tags, &huma.Tag{Name: subject.name, Description: subject.description})
	}
	schemas := document.Components.Schemas
	describeRawReplies(document)
	document.Webhooks = map[string]*huma.PathItem{"message": {Post: outgoingWebhook(schemas)}}

	for _, operation := range operationsOf(document.Paths) {
		operation.Tags = []string{subjectOf(operation.Path)}
		if operation.Security == nil {
			operation.Security = []map[string][]string{}
		}
		describeCaching(operation)
		operation.Responses["default"] = &huma.Response{
			Description: "An error that a later version adds.", Content: contentOf[problemDetails](schemas, problemType),
		}
		for status, codes := range codesOf(operation) {
			operation.Responses[strconv.Itoa(status)] = &huma.Response{
				Description: http.StatusText(status) + ": `" + strings.Join(codes, "`, `") + "`.",
				Content:     operation.Responses["default"].Content,
				Extensions:  map[string]any{"x-error-codes": codes},
			}
		}
	}
	correctSchemas(document)
}

// describeCaching names the header that forbidStoring gives every reply, and that no handler's type shows.
func describeCaching(operation *huma.Operation) {
	for _, response := range operation.Responses {
		if response.Headers == nil {
			response.Headers = map[string]*huma.Param{}
		}
		response.Headers["Cache-Control"] = &huma.Param{Schema: &huma.Schema{Type: huma.TypeString}}
	}
}

// describeRawReplies covers the replies whose status or media type a handler chooses as it runs.
func describeRawReplies(document *huma.OpenAPI) {
	paths, text := document.Paths, &huma.Schema{Type: huma.TypeString}
	paths["/v1/shows/{id}/live"].Get.Responses["101"] = &huma.Response{
		Description: "Each text message of the WebSocket has this form.",
		Content:     contentOf[seatmap.SeatMapMessage](document.Components.Schemas, "application/json"),
	}
	runs := paths["/v1/runs"].Post.Responses
	runs["200"] = &huma.Response{Description: "The shows that a dry run would make.", Content: runs["201"].Content}
	paths["/metrics"].Get.Responses["200"].Content = map[string]*huma.MediaType{"text/plain": {Schema: text}}
	paths["/debug/cpu-profile"].Get.Responses["200"].Content = map[string]*huma.MediaType{"application/octet-stream": {}}
}

func outgoingWebhook(schemas huma.Registry) *huma.Operation {
	header := func(name, description string) *huma.Param {
		return &huma.Param{Name: name, In: "header", Required: true, Description: description, Schema: &huma.Schema{Type: huma.TypeString}}
	}
	return &huma.Operation{
		Method: http.MethodPost, OperationID: "receive-message", Summary: "News about a booking, which usher posts to --notify-url",
		Description: "The request is signed with --notify-secret as Standard Webhooks lays down. It may arrive more than once.",
		Security:    []map[string][]string{},
		Parameters: []*huma.Param{
			header("webhook-id", "The message's id, which is the same on every attempt."),
			header("webhook-timestamp", "The time of this attempt, in Unix seconds."),
			header("webhook-signature", "One signature for each secret, separated by spaces."),
		},
		RequestBody: &huma.RequestBody{Required: true, Content: contentOf[notify.WebhookEvent](schemas, "application/json")},
		Responses: map[string]*huma.Response{
			"2XX":     {Description: "The receiver has the message."},
			"410":     {Description: "usher gives up on this message."},
			"default": {Description: "usher tries again later."},
		},
	}
}

func contentOf[T any](schemas huma.Registry, mediaType string) map[string]*huma.MediaType {
	return map[string]*huma.MediaType{mediaType: {Schema: schemas.Schema(reflect.TypeFor[T](), true, "")}}
}

// operationsOf lists operations by path, and those of one path with the reading first.
func operationsOf(paths map[string]*huma.PathItem) []*huma.Operation {
	var all []*huma.Operation
	for _, item := range paths {
		all = append(all, item.Get, item.Post, item.Put, item.Patch, item.Delete)
	}
	all = slices.DeleteFunc(all, func(o *huma.Operation) bool { return o == nil })
	slices.SortStableFunc(all, func(a, b *huma.Operation) int { return cmp.Compare(a.Path, b.Path) })
	return all
}
