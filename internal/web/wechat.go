package web

import (
	"context"
	"crypto/rand"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"
)

// WeChat is what the pages need of WeChat Pay to choose a method for each buyer.
type WeChat interface {
	// TakesH5 reports whether a phone's browser can pay.
	TakesH5() bool
	// OfficialAppID is the app that pays on a page inside WeChat, or empty.
	OfficialAppID() string
	// AuthorizeURL sends a visitor on to returnURL with a code and the state.
	AuthorizeURL(returnURL, state string) string
	// LogInOnWeb turns that code into a login code for the jsapi method.
	LogInOnWeb(ctx context.Context, code string) (string, error)
	// IsLoggedIn reports whether such a login code still works.
	IsLoggedIn(login string) bool
}

const (
	weChatStateCookie = "usher_wechat_state"
	weChatLoginCookie = "usher_wechat"
	// noWeChatLogin is that cookie's value after a failure, so that the visitor isn't sent round again.
	noWeChatLogin    = "none"
	weChatReturnPath = "/wechat/return"
)

var (
	payingPage  = regexp.MustCompile(`^/(shows|bookings|gift-cards)/[\w-]+$`)
	weChatState = regexp.MustCompile(`^[0-9A-Z]{26,128}$`)
)

func (v *visit) insideWeChat() bool { return strings.Contains(v.UserAgent(), "MicroMessenger") }

func (v *visit) onPhone() bool {
	return slices.ContainsFunc([]string{"Mobi", "Android", "iPhone", "iPad"}, func(mark string) bool { return strings.Contains(v.UserAgent(), mark) })
}

func cookieOf(r *http.Request, name string) string {
	if cookie, err := r.Cookie(name); err == nil {
		return cookie.Value
	}
	return ""
}

func (s *site) setCookie(w http.ResponseWriter, name, value string, life time.Duration) {
	http.SetCookie(w, &http.Cookie{ //nolint:gosec // Browsers drop a Secure cookie on plain http.
		Name: name, Value: value, Path: "/", MaxAge: int(life.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(s.PublicURL, "https:"),
	})
}

func (s *site) weChatRoutes() {
	if s.WeChat != nil && s.WeChat.OfficialAppID() != "" {
		s.mux.HandleFunc("GET /wechat/login", s.leaveForWeChat)
		s.mux.HandleFunc("GET "+weChatReturnPath, s.returnFromWeChat)
	}
}

// weChatLogin is the visitor's login code, if any. Its error is the redirect that gets them one.
func (v *visit) weChatLogin() (string, error) {
	switch login := cookieOf(v.Request, weChatLoginCookie); {
	case v.weChat.OfficialAppID() == "" || login == noWeChatLogin:
		return "", nil
	case v.weChat.IsLoggedIn(login):
		return login, nil
	case v.Header.Get("Accept") == "*/*":
		// A script that draws the page again can't follow a redirect to another site.
		return "", nil
	}
	return "", redirect("/wechat/login?next=" + url.QueryEscape(v.URL.Path))
}

// leaveForWeChat keeps the state in a cookie, so that nobody else's link can log this visitor in. Tabs share one.
func (s *site) leaveForWeChat(w http.ResponseWriter, r *http.Request) {
	state := cookieOf(r, weChatStateCookie)
	if !weChatState.MatchString(state) {
		state = rand.Text()
	}
	s.setCookie(w, weChatStateCookie, state, 10*time.Minute)
	w.Header().Set("Cache-Control", "no-store")
	back := s.PublicURL + weChatReturnPath + "?next=" + url.QueryEscape(payingPage.FindString(r.FormValue("next")))
	http.Redirect(w, r, s.WeChat.AuthorizeURL(back, state), http.StatusSeeOther)
}

func (s *site) returnFromWeChat(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	state, next := cookieOf(r, weChatStateCookie), r.FormValue("next")
	if state == "" || state != r.FormValue("state") || !payingPage.MatchString(next) {
		// The page that was asked for would send a browser without cookies round for ever.
		http.Redirect(w, r, "/", http.StatusSeeOther)
		return
	}
	// WeChat may load this address twice, and its code works once.
	if !s.WeChat.IsLoggedIn(cookieOf(r, weChatLoginCookie)) {
		if login, err := s.WeChat.LogInOnWeb(r.Context(), r.FormValue("code")); err == nil {
			// The login outlasts its cookie, so that one on an open page still works.
			s.setCookie(w, weChatLoginCookie, login, 12*time.Hour)
		} else {
			s.setCookie(w, weChatLoginCookie, noWeChatLogin, time.Minute)
		}
	}
	http.Redirect(w, r, next, http.StatusSeeOther)
}
