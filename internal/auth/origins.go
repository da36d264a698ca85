package auth

import (
	"fmt"
	"net/url"
	"strings"
)

// CleanOrigins spells the origins of other frontends as browsers send them.
func CleanOrigins(typed []string) ([]string, error) {
	var origins []string
	for _, origin := range typed {
		if origin = strings.TrimSpace(origin); origin == "" {
			continue
		}
		u, err := url.Parse(strings.ToLower(strings.TrimSuffix(origin, "/")))
		if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Hostname() == "" ||
			strings.Contains(u.Host, "*") || *u != (url.URL{Scheme: u.Scheme, Host: u.Host}) {
			return nil, fmt.Errorf("%q is not an origin such as https://tickets.example.com, with no path or wildcard", origin)
		}
		usualPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
		origins = append(origins, strings.TrimSuffix(u.String(), usualPort))
	}
	return origins, nil
}
