// Package api is usher's HTTP interface: Gin routes, typed and described by
// Huma. The routes are the contract; its Go names exist for usher's own wiring.
package api

import (
	"cmp"
	"context"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humagin"
	"github.com/gin-gonic/gin"

	"github.com/usher/usher/internal/app/wiring"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/notify"
)

const description = `Cinema seat booking. Money is an integer in the currency's minor unit, and ids are opaque.
Errors are RFC 9457 problems with a stable code. Later versions add fields and enum values: expect ones you don't know.`

type server struct {
	wiring.API
	// ctx ends when the process stops serving.
	ctx    context.Context
	engine *gin.Engine
	huma   huma.API
	// wrongCodes counts guesses at gift cards.
	wrongCodes *allowance
}

// New returns the handler of every route. What it starts runs until ctx ends.
func New(ctx context.Context, parts wiring.API) http.Handler {
	gin.SetMode(gin.ReleaseMode)
	parts.MessageTexts = cmp.Or(parts.MessageTexts, notify.BuiltInTexts())
	s := &server{API: parts, ctx: ctx, engine: gin.New()}
	s.engine.HandleMethodNotAllowed = true
	s.engine.NoMethod(func(c *gin.Context) { writeProblem(c, httpProblem(http.StatusMethodNotAllowed, "")) })
	s.edge()
	s.believeProxies()
	counts := s.observe()
	s.allowOrigins()
	s.limit()
	s.checkQueries()
	s.honourKeptLinks()

	config := huma.DefaultConfig("usher", s.Version)
	config.Info.Description = description
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{"bearer": {Type: "http", Scheme: "bearer"}}
	// The docs page loads from a CDN, and the hook adds $schema to every reply.
	config.DocsPath, config.SchemasPath, config.CreateHooks = "", "", nil
	config.Formats = bodyFormats
	s.huma = humagin.New(s.engine, config)

	s.peopleRoutes()
	s.programmeRoutes()
	s.brandRoutes()
	s.rushRoutes()
	s.bookingRoutes()
	s.giftCardRoutes()
	s.memberRoutes()
	s.doorRoutes()
	s.groupRoutes()
	s.supportRoutes()
	s.historyRoutes()
	s.deliveryRoutes()
	s.goodwillRoutes()
	s.restoreRoutes()
	s.reportRoutes()
	s.liabilityRoutes()
	s.receiptRoutes()
	s.shiftRoutes()
	s.eventRoutes()
	s.healthRoutes()
	s.metricsRoute(counts)
	s.profileRoute()
	s.completeDocument()
	s.mount()
	return s.engine
}

func (s *server) mount() {
	for prefix, handler := range s.Mounts {
		s.engine.Any(prefix+"*rest", gin.WrapH(handler))
	}
	var pages http.Handler
	if s.Pages != nil {
		pages = s.Pages(s.engine)
	}
	s.engine.NoRoute(func(c *gin.Context) {
		if pages == nil || strings.HasPrefix(c.Request.URL.Path, "/v1/") {
			fail(c, problem.NotFound("route"))
			return
		}
		// Gin has presumed a 404.
		c.Status(http.StatusOK)
		pages.ServeHTTP(c.Writer, c.Request)
	})
}
