package app

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/usher/usher/internal/base/secretflag"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/payment/bridge"
)

// Bridges is the flags of the providers that are reached through a bridge.
type Bridges struct {
	RemoteProvider   []string `placeholder:"NAME=URL" help:"A bridge to any other provider. It follows those in --payments unless it is named there."`
	RemoteSecret     []string `placeholder:"NAME=SECRET" help:"The secret that a bridge shares with usher. Give two while it is being rotated."`
	RemoteSecretFile []string `placeholder:"NAME=FILE" help:"A file that holds that secret."`
	RemoteMoney      string   `placeholder:"real" help:"Whether the bridges take real or play money. usher believes no bridge that says otherwise."`

	bridges []bridge.Config
}

var (
	bridgeName = regexp.MustCompile(`^[a-z][a-z0-9_-]{0,31}$`)
	takenNames = []string{"sandbox", "stripe", "wechat", "none", payment.InPerson}
)

// named splits NAME=VALUE.
func named(pair string) (name, value string) {
	name, value, _ = strings.Cut(pair, "=")
	return strings.ToLower(strings.TrimSpace(name)), strings.TrimSpace(value)
}

// readBridges returns their names. No error repeats a value, which may be a secret in the wrong place.
func (b *Bridges) readBridges() (names []string, _ error) {
	money := bridge.Money(cmp.Or(strings.ToLower(strings.TrimSpace(b.RemoteMoney)), string(bridge.Real)))
	if money != bridge.Real && money != bridge.Play {
		return nil, errors.New("--remote-money: must be real or play")
	}
	b.bridges = nil
	for _, pair := range b.RemoteProvider {
		name, address := named(pair)
		switch {
		case !bridgeName.MatchString(name) || !isBridgeURL(address):
			return nil, errors.New("--remote-provider: write NAME=URL, such as adyen=https://bridge.example.com, with a name of up to 32 letters, digits, - and _")
		case slices.Contains(takenNames, name) || slices.Contains(names, name):
			return nil, fmt.Errorf("--remote-provider: the name %s is taken", name)
		}
		keys, err := b.keysOf(name)
		if err != nil {
			return nil, err
		}
		names, b.bridges = append(names, name), append(b.bridges, bridge.Config{Name: name, URL: address, Keys: keys, Money: money})
	}
	for _, pair := range slices.Concat(b.RemoteSecret, b.RemoteSecretFile) {
		if name, _ := named(pair); !slices.Contains(names, name) {
			return nil, errors.New("--remote-secret and --remote-secret-file: begin with NAME=, the name of a --remote-provider")
		}
	}
	return names, nil
}

// isBridgeURL refuses a query or fragment, after which no route could be added.
func isBridgeURL(address string) bool {
	at, err := url.Parse(address)
	return err == nil && at.Host != "" && (at.Scheme == "http" || at.Scheme == "https") && !strings.ContainsAny(address, "?#")
}

func (b *Bridges) keysOf(name string) (bridge.Keys, error) {
	var secrets []string
	for _, pair := range b.RemoteSecret {
		if owner, secret := named(pair); owner == name {
			secrets = append(secrets, secret)
		}
	}
	for _, pair := range b.RemoteSecretFile {
		if owner, path := named(pair); owner == name {
			secret, err := secretflag.Required("remote-secret", "", path)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
			secrets = append(secrets, secret)
		}
	}
	keys, err := bridge.ParseKeys(strings.Join(secrets, " "))
	if err != nil {
		return nil, fmt.Errorf("--remote-secret %s=SECRET: %w", name, err)
	}
	return keys, nil
}
