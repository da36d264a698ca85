package api

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/signon"
)

const (
	signOnPath     = "/sign-on"
	signOnCallback = signOnPath + "/callback"
	// attemptCookie is followed by the attempt's state, so that each tab has its own.
	attemptCookie = "usher_sign_on_"
	attemptLife   = 15 * time.Minute
	// maxNext keeps the page to go on to within a cookie.
	maxNext = 800
)

// signOnRoutes are a browser's way to the company's identity provider and back.
// They answer only with redirects, so they are no part of the OpenAPI document.
func (s *server) signOnRoutes() {
	if s.SignOn != nil {
		s.engine.GET(signOnPath, s.leaveToSignOn)
		s.engine.GET(signOnCallback, s.returnFromSignOn)
	}
}

func (s *server) leaveToSignOn(c *gin.Context) {
	attempt, next := signon.NewAttempt(), c.Query("next")
	if !strings.HasPrefix(next, "/") || next == "/" || len(next) > maxNext {
		next = "/staff"
	}
	page, err := s.SignOn.SignInURL(c.Request.Context(), attempt, s.PublicURL+signOnCallback)
	if err != nil {
		s.failSignOn(c, next, err)
		return
	}
	kept := url.Values{"nonce": {attempt.Nonce}, "verifier": {attempt.Verifier}, "next": {next}}
	s.keepAttempt(c, attempt.State, kept.Encode(), attemptLife)
	c.Redirect(http.StatusSeeOther, page)
}

func (s *server) returnFromSignOn(c *gin.Context) {
	// Only the browser that left has this cookie, so nobody else's link can sign it in.
	state := c.Query("state")
	cookie, err := c.Request.Cookie(attemptCookie + state)
	if err != nil {
		s.backToSignIn(c, "expired", "")
		return
	}
	s.keepAttempt(c, state, "", -time.Second)
	kept, _ := url.ParseQuery(cookie.Value) // Without its values, the provider refuses the code.
	next := "/" + strings.TrimPrefix(kept.Get("next"), "/")
	switch refusal := c.Query("error"); {
	case refusal == "access_denied":
		s.backToSignIn(c, "denied", next)
		return
	case refusal != "":
		s.failSignOn(c, next, errors.New(refusal[:min(len(refusal), 64)]))
		return
	}
	ctx, cancel := context.WithTimeout(c.Request.Context(), 2*requestTimeout)
	defer cancel()
	attempt := signon.Attempt{State: state, Nonce: kept.Get("nonce"), Verifier: kept.Get("verifier")}
	employee, err := s.SignOn.Identify(ctx, attempt, s.PublicURL+signOnCallback, c.Query("code"))
	var session auth.Session
	if err == nil {
		session, err = s.People.SignOn(ctx, employee)
	}
	switch {
	case errors.Is(err, auth.ErrNoRole):
		s.backToSignIn(c, "no_role", next)
	case err != nil:
		s.failSignOn(c, next, err)
	default:
		c.Writer.Header().Add("Set-Cookie", s.sessionCookie(session))
		// Behind the public address, a path such as //example.com stays on this site.
		c.Redirect(http.StatusSeeOther, s.PublicURL+next)
	}
}

func (s *server) keepAttempt(c *gin.Context, state, value string, life time.Duration) {
	http.SetCookie(c.Writer, &http.Cookie{ //nolint:gosec // Browsers drop a Secure cookie on plain http.
		Name: attemptCookie + state, Value: value, Path: signOnCallback, MaxAge: int(life.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(s.PublicURL, "https:"),
	})
}

func (s *server) failSignOn(c *gin.Context, next string, cause error) {
	slog.WarnContext(c.Request.Context(), "a sign-on failed", "error", cause)
	s.backToSignIn(c, "failed", next)
}

// backToSignIn has the sign-in page say why.
func (s *server) backToSignIn(c *gin.Context, why, next string) {
	c.Redirect(http.StatusSeeOther, s.PublicURL+"/sign-in?"+url.Values{"sign_on": {why}, "next": {cmp.Or(next, "/staff")}}.Encode())
}
