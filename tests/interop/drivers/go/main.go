// Driver is Go's side of the comparison of all languages, or with an address, its troubled service.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"math"
	"net/http"
	"os"
	"reflect"
	"strings"

	"qwenwork-hooks/hooks"
)

type job struct {
	Job       string
	Event     hooks.EventName
	Body      []byte
	Arguments []json.RawMessage
}

type output = map[string]any

func pointers(problems []hooks.Problem) output {
	list := []string{}
	for _, problem := range problems {
		list = append(list, problem.Pointer)
	}
	return output{"problems": list}
}

func run(j job) output {
	if j.Job == "validate" {
		return pointers(hooks.ValidateResponse(j.Event, j.Body))
	}
	request, err := hooks.ReadRequest(j.Body)
	var invalid *hooks.InvalidRequestError
	switch {
	case errors.As(err, &invalid):
		return pointers(invalid.Problems)
	case errors.Is(err, hooks.ErrUnknownEvent):
		return output{"unknown": true}
	case j.Job == "read":
		return output{"event": request.EventName()}
	}
	result, err := help(j, request)
	if err != nil {
		return output{"fails": true}
	}
	return output{"result": result}
}

func help(j job, request hooks.Request) (any, error) {
	var subject any = request
	if j.Job == "answer" {
		for _, raw := range j.Arguments {
			step := decoded[[]json.RawMessage](raw)
			subject = invoke(subject, decoded[string](step[0]), step[1:])[0].Interface()
		}
		return subject, nil
	}
	if j.Job == "contains" {
		subject = request.(*hooks.SkillAdded).Skill.Files[0]
	}
	results := invoke(subject, j.Job, j.Arguments)
	result := results[0].Interface()
	err, _ := results[len(results)-1].Interface().(error)
	if tool, isMCP := result.(hooks.MCPTool); isMCP && tool != (hooks.MCPTool{}) {
		return []string{tool.Server, tool.Tool}, err
	} else if isMCP || (j.Job == "shell_command" && !results[1].Bool()) {
		return nil, err
	}
	if j.Job == "tool" {
		text, _ := json.Marshal(result)
		return fmt.Sprintf("%T %s", result, text), err
	}
	return result, err
}

// invoke calls the method that has this name in the spec.
func invoke(subject any, name string, arguments []json.RawMessage) []reflect.Value {
	for index := range reflect.TypeOf(subject).NumMethod() {
		if strings.EqualFold(reflect.TypeOf(subject).Method(index).Name, strings.ReplaceAll(name, "_", "")) {
			method := reflect.ValueOf(subject).Method(index)
			var values []reflect.Value
			for position, raw := range arguments {
				value := reflect.New(method.Type().In(position))
				must(json.Unmarshal(raw, value.Interface()))
				values = append(values, value.Elem())
			}
			return method.Call(values)
		}
	}
	panic("no method is named " + name)
}

func decoded[T any](raw json.RawMessage) (value T) {
	must(json.Unmarshal(raw, &value))
	return value
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func misbehave(_ context.Context, call *hooks.PreToolUse) (none hooks.PreToolUseAnswer, err error) {
	command, _, err := call.ShellCommand()
	switch command {
	case "error CANARY":
		return call.Pass(), errors.New(command)
	case "crash", "overflow":
		// A real overflow of the stack ends a Go process, which only a gate can answer for.
		return call.Deny(call.MCPContext.ServerName), nil
	case "odd":
		return call.Rewrite(hooks.Object{"a": hooks.RawJSON("{")}), nil
	case "nothing":
		return none.WithContext("Lost."), nil
	case "unwritable":
		return call.RewriteArgument("n", math.NaN())
	case "rule":
		return call.Deny("No.").ByRule("禁止 100%\r\n+").WithContext("Why."), nil
	}
	return call.Pass(), err
}

func fail[R, A any](context.Context, R) (A, error) {
	panic("CANARY")
}

func main() {
	if len(os.Args) > 1 {
		handlers := hooks.Handlers{PreToolUse: misbehave}
		handlers.PreUserPromptSubmit = fail
		handlers.Stop = fail
		options := hooks.Options{Tokens: []string{"old", "new"}, Language: hooks.Chinese, Helpdesk: "请联系 IT。", MaxBodyBytes: 1 << 20}
		service, err := hooks.NewService(handlers, options)
		must(err)
		must(http.ListenAndServe(os.Args[1], service))
	}
	for input := json.NewDecoder(os.Stdin); input.More(); {
		var j job
		must(input.Decode(&j))
		must(json.NewEncoder(os.Stdout).Encode(run(j)))
	}
}
