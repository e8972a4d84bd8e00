package hooks

import (
	_ "embed"
	"encoding/json"
	"regexp"
	"sync"
)

// EventName is the name of an event, as it is on the wire.
type EventName string

// EventInfo is what the spec says about one event.
type EventInfo struct {
	Name EventName

	// Slug is the last segment of the event's URL.
	Slug string

	// Family is the group of events that the client treats alike.
	Family string

	// RunsInOrder tells whether hooks run one after another, rather than all at once.
	RunsInOrder bool

	// FailsClosed tells whether a service refuses this event when it fails.
	FailsClosed bool

	// DefaultTimeoutSeconds is how long the client waits for a hook that sets no timeout.
	DefaultTimeoutSeconds int

	// SuggestedTimeoutSeconds is the timeout that generated configuration asks for.
	SuggestedTimeoutSeconds int

	// Matcher is the request field that matchers are tested on. If it is empty, they are ignored.
	Matcher string

	// Sample is a harmless request, as JSON text.
	Sample string
}

// Events returns the event table.
func Events() []EventInfo {
	var infos []EventInfo
	for _, row := range table().Events {
		infos = append(infos, row.Info)
	}
	return infos
}

// EventName returns the name itself, so that it can stand for a request that could not be read.
func (name EventName) EventName() EventName {
	return name
}

type protocolTable struct {
	NonBlankPattern     *regexp.Regexp
	UnidentifiedFailure cannedAnswer
	Tools               []*toolInfo
	Events              []*eventRow
}

type eventRow struct {
	Info      EventInfo
	Neutral   cannedAnswer
	OnFailure cannedAnswer
	Request   *shape
	Response  *shape
}

//go:embed table.gen.json
var tableText []byte

var table = sync.OnceValue(func() *protocolTable {
	var parsed protocolTable
	if err := json.Unmarshal(tableText, &parsed); err != nil {
		panic("hooks: the generated table cannot be used: " + err.Error())
	}
	return &parsed
})

// findEvent returns nil if the spec has no such event.
func findEvent(name EventName) *eventRow {
	for _, row := range table().Events {
		if row.Info.Name == name {
			return row
		}
	}
	return nil
}
