package hooks

import (
	"cmp"
	"crypto/subtle"
	"errors"
	"log/slog"
	"math"
	"strings"
)

// DefaultMaxBodyBytes is over twice what a full snapshot takes on the wire.
const DefaultMaxBodyBytes = 64 << 20

// Options says how a service guards its handlers. The zero value asks for no token.
type Options struct {
	// Tokens are the bearer tokens, of which a caller needs one. Give two during a rotation.
	Tokens []string

	// Language is that of the answers to a failure. It is English by default.
	Language Language

	// Helpdesk is a sentence that ends those answers, and tells users whom to ask.
	Helpdesk string

	// MaxBodyBytes is the largest body. It is [DefaultMaxBodyBytes] by default.
	MaxBodyBytes int64

	// Logger gets a line for each failure. It is slog's default logger by default.
	Logger *slog.Logger

	// LogErrorDetails also logs the text of handlers' errors and panics, which may quote a request.
	LogErrorDetails bool
}

func (o Options) withDefaults() (Options, error) {
	o.Language = cmp.Or(o.Language, English)
	o.MaxBodyBytes = cmp.Or(o.MaxBodyBytes, DefaultMaxBodyBytes)
	o.Logger = cmp.Or(o.Logger, slog.Default())
	if o.Language != English && o.Language != Chinese {
		return o, errors.New("hooks: the language is neither en nor zh")
	}
	if o.MaxBodyBytes < 0 || o.MaxBodyBytes == math.MaxInt64 {
		return o, errors.New("hooks: MaxBodyBytes is out of range")
	}
	if o.Tokens != nil && len(o.Tokens) == 0 {
		return o, errors.New("hooks: the list of tokens is empty; is its variable set?")
	}
	for _, token := range o.Tokens {
		if strings.TrimSpace(token) == "" {
			return o, errors.New("hooks: a token is empty; is its variable set?")
		}
	}
	return o, nil
}

// admits takes the value of the Authorization header.
func (o Options) admits(authorization string) bool {
	scheme, given, _ := strings.Cut(authorization, " ")
	for _, token := range o.Tokens {
		isEqual := subtle.ConstantTimeCompare([]byte(strings.TrimSpace(given)), []byte(strings.TrimSpace(token))) == 1
		if isEqual && strings.EqualFold(scheme, "Bearer") {
			return true
		}
	}
	return len(o.Tokens) == 0
}
