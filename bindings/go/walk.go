package hooks

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// maxProblems keeps a long list of bad items from filling the memory.
const maxProblems = 100

var pointerEscapes = strings.NewReplacer("~", "~0", "/", "~1")

// walk reads a document token by token, as its shape directs.
//
// Decoding into structs would not do: that takes "Prompt" for "prompt", and a missing field for an
// empty one.
type walk struct {
	decoder  *json.Decoder
	path     []string
	problems []Problem
	// err is the first error of syntax. After it, nothing more is read.
	err error
}

// readDocument returns the value in the form that the generated converters take.
func readDocument(text []byte, s *shape) (any, []Problem) {
	w := walk{decoder: newDecoder(text)}
	value := w.value(s)
	if _, err := w.decoder.Token(); w.err != nil || err != io.EOF || !utf8.Valid(text) {
		// The decoder's own error quotes the document, which does not belong in a log.
		return nil, []Problem{{Expected: "JSON in UTF-8"}}
	}
	return value, w.problems
}

func newDecoder(text []byte) *json.Decoder {
	decoder := json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(text, []byte("\ufeff"))))
	decoder.UseNumber()
	return decoder
}

func (w *walk) value(s *shape) any {
	switch s.Kind {
	case "any", "union":
		return w.rawValue(s)
	case "freeObject":
		return w.freeObject(s)
	}
	token := w.token()
	switch {
	case token == nil && s.Nullable:
		return nil
	case token == json.Delim('[') && s.Kind == "array":
		return w.array(s)
	case token == json.Delim('{') && (s.Kind == "object" || s.Kind == "map"):
		return w.object(s)
	}
	w.skipRestOf(token)
	value, expected := s.scalar(token)
	w.note(expected)
	return value
}

func (w *walk) rawValue(s *shape) any {
	var raw RawJSON
	w.decode(&raw)
	if w.err != nil || (s.Nullable && string(raw) == "null") {
		return nil
	}
	if s.Kind == "union" {
		w.union(s, raw)
	}
	return raw
}

func (w *walk) freeObject(s *shape) any {
	var object Object
	err := w.decoder.Decode(&object)
	var wrongType *json.UnmarshalTypeError
	if errors.As(err, &wrongType) || (err == nil && object == nil && !s.Nullable) {
		w.note(s.noun())
	} else {
		w.fail(err)
	}
	return object
}

// union holds raw to the variant that its tag names.
func (w *walk) union(s *shape, raw RawJSON) {
	var object Object
	if json.Unmarshal(raw, &object) != nil || object == nil {
		w.note(s.noun())
		return
	}
	tag, _ := object.Text(s.Tag)
	variant := s.Variants[tag]
	if variant == nil {
		w.note("one of the listed values", s.Tag)
		return
	}
	outer := w.decoder
	w.decoder = newDecoder(raw)
	w.value(variant)
	w.decoder = outer
}

func (w *walk) array(s *shape) []any {
	items := []any{}
	for w.hasMore() {
		items = append(items, w.child(strconv.Itoa(len(items)), s.Items))
	}
	w.token()
	w.note(s.unmetCheck(items))
	return items
}

func (w *walk) object(s *shape) map[string]any {
	members := make(map[string]any, len(s.Fields))
	for w.hasMore() {
		key := as[string](w.token())
		memberShape := s.Items
		if index := slices.IndexFunc(s.Fields, func(f field) bool { return f.Name == key }); index >= 0 {
			memberShape = s.Fields[index].Shape
		}
		if memberShape == nil {
			if !s.Open {
				w.note("only the documented fields", key)
			}
			w.decode(new(RawJSON))
			continue
		}
		if _, isRepeated := members[key]; isRepeated {
			w.note("this field only once", key)
		}
		members[key] = w.child(key, memberShape)
	}
	w.token()
	w.noteAbsences(s, members)
	return members
}

func (w *walk) noteAbsences(s *shape, members map[string]any) {
	for _, f := range s.Fields {
		if _, isPresent := members[f.Name]; !isPresent {
			if f.Required {
				w.note(f.Shape.noun(), f.Name)
			}
			continue
		}
		for _, partner := range f.Needs {
			if _, isPresent := members[partner]; !isPresent {
				w.note("a value beside "+f.Name, partner)
			}
		}
	}
}

func (w *walk) child(step string, s *shape) any {
	w.path = append(w.path, step)
	value := w.value(s)
	w.path = w.path[:len(w.path)-1]
	return value
}

// skipRestOf reads to the end of the array or object that token opens, if it opens one.
func (w *walk) skipRestOf(token json.Token) {
	if _, opens := token.(json.Delim); !opens {
		return
	}
	for w.hasMore() {
		if token == json.Delim('{') {
			w.token()
		}
		w.decode(new(RawJSON))
	}
	w.token()
}

// note records a problem at the current value, or at its member key. Nothing expected is no problem.
func (w *walk) note(expected string, key ...string) {
	if expected == "" || len(w.problems) >= maxProblems {
		return
	}
	var pointer strings.Builder
	for _, step := range slices.Concat(w.path, key) {
		pointer.WriteString("/" + pointerEscapes.Replace(step))
	}
	w.problems = append(w.problems, Problem{Pointer: pointer.String(), Expected: expected})
}

func (w *walk) hasMore() bool {
	return w.err == nil && w.decoder.More()
}

func (w *walk) token() json.Token {
	token, err := w.decoder.Token()
	w.fail(err)
	return token
}

func (w *walk) decode(target any) {
	w.fail(w.decoder.Decode(target))
}

func (w *walk) fail(err error) {
	if w.err == nil {
		w.err = err
	}
}
