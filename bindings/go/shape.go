package hooks

import (
	"encoding/base64"
	"encoding/json"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// shape says what a value has to be. The generator fills it in from the spec.
type shape struct {
	Kind     string
	Nullable bool
	Format   string
	Listed   []string
	Checks   []check
	Items    *shape
	Open     bool
	Fields   []field
	Tag      string
	Variants map[string]*shape
}

type field struct {
	Name     string
	Required bool
	// Needs has the fields that must be present when this one is.
	Needs []string
	Shape *shape
}

// check has one of its rules set.
type check struct {
	Is       *bool
	Above    *float64
	Least    *int
	Most     *int
	Pattern  *regexp.Regexp
	Expected string
}

// leavesPackage matches a path that is empty, absolute on any system, or has a step that Windows would read as "..".
var leavesPackage = regexp.MustCompile(`^($|[/\\]|[A-Za-z]:)|(^|[/\\])\.\. *($|[/\\])|\x00`)

// scalar converts a token to the type of this shape. If it does not fit, it says what was expected.
func (s *shape) scalar(token json.Token) (value any, expected string) {
	switch found := token.(type) {
	case bool:
		if s.Kind == "boolean" {
			return found, s.unmetCheck(found)
		}
	case json.Number:
		number, err := found.Float64()
		if s.Kind == "number" && err == nil {
			return number, s.unmetCheck(number)
		}
		if s.Kind == "integer" && err == nil && number == math.Trunc(number) {
			if exact, err := found.Int64(); err == nil {
				return exact, s.unmetCheck(number)
			}
			return int64(number), s.unmetCheck(number)
		}
	case string:
		if s.Kind == "string" {
			return s.text(found)
		}
	}
	return nil, s.noun()
}

func (s *shape) text(text string) (value any, expected string) {
	if s.Listed != nil && !slices.Contains(s.Listed, text) {
		return nil, s.noun()
	}
	if s.Format == "package-path" && leavesPackage.MatchString(text) {
		return nil, "a relative path that stays inside the package"
	}
	if s.Format == "base64" {
		content, err := base64.StdEncoding.Strict().DecodeString(text)
		// The decoder skips line breaks, which shows in the length.
		if err != nil || base64.StdEncoding.EncodedLen(len(content)) != len(text) {
			return nil, "base64"
		}
		return content, ""
	}
	return text, s.unmetCheck(text)
}

// unmetCheck returns what the first check that value fails expects.
func (s *shape) unmetCheck(value any) string {
	for _, rule := range s.Checks {
		if !rule.isMetBy(value) {
			return rule.Expected
		}
	}
	return ""
}

func (c check) isMetBy(value any) bool {
	switch {
	case c.Is != nil:
		return as[bool](value) == *c.Is
	case c.Above != nil:
		return as[float64](value) > *c.Above
	case c.Pattern != nil:
		return c.Pattern.MatchString(as[string](value))
	}
	length := len(as[[]any](value)) + utf8.RuneCountInString(as[string](value))
	return (c.Least == nil || length >= *c.Least) && (c.Most == nil || length <= *c.Most)
}

// noun finishes the message "expected ...".
func (s *shape) noun() string {
	switch {
	case s.Listed != nil:
		return `"` + strings.Join(s.Listed, `" or "`) + `"`
	case s.Kind == "boolean" || s.Kind == "number" || s.Kind == "string":
		return "a " + s.Kind
	case s.Kind == "integer" || s.Kind == "array":
		return "an " + s.Kind
	case s.Kind == "any":
		return "a value"
	}
	return "an object"
}
