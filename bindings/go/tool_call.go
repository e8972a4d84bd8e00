package hooks

import (
	"reflect"
	"slices"
	"strings"
)

// Tool is a tool with its arguments, such as [BashArguments] or [OtherTool]. Use a type switch on it.
type Tool interface {
	isTool()
}

// OtherTool is a tool that the spec does not have.
type OtherTool struct {
	// Name is its name, such as mcp__crm__find.
	Name      string
	Arguments Object
}

func (OtherTool) isTool() {}

// MCPTool is a tool of an MCP server.
type MCPTool struct {
	Server string

	// Tool is its name within that server.
	Tool string
}

// maxWrappers is generous: no client is known to put one wrapper inside another.
const maxWrappers = 4

// toolInfo gives each argument as the list of its spellings.
type toolInfo struct {
	Names            []string
	Arguments        [][]string
	Command          []string
	NeedsCommand     bool
	WrappedName      []string
	WrappedArguments []string
}

// toolCall is a call with any wrappers taken off.
type toolCall struct {
	name      string
	info      toolInfo
	arguments Object
	wrappers  []wrapper
	// nameErr says that the real tool cannot be told.
	nameErr error
	// err says that, or that an argument cannot be read.
	err error
}

// wrapper is a wrapper's own arguments, with the key under which they hold the real tool's.
type wrapper struct {
	arguments Object
	key       string
}

// unwrap takes the name that the model asked for as alias.
func unwrap(name, alias string, input Object) *toolCall {
	call := &toolCall{name: name, info: findTool(name), arguments: input}
	if call.info.Names == nil {
		call.info = findTool(alias)
	}
	for len(call.info.WrappedName) > 0 {
		call.name = strings.TrimSpace(requiredArgument[string](call, call.info.WrappedName...))
		if len(call.wrappers) == maxWrappers {
			call.fail(&memberError{"tool_input", "is inside too many wrappers"})
		}
		if call.nameErr = call.err; call.nameErr != nil {
			break
		}
		outer := wrapper{call.arguments, call.keyOf(call.info.WrappedArguments[0])}
		call.wrappers = append(call.wrappers, outer)
		call.info = findTool(call.name)
		call.arguments = Object{}
		_, call.err = outer.arguments.Get(outer.key, &call.arguments)
	}
	return call
}

// findTool ignores letter case, so that a client that spells a name otherwise escapes no rule.
func findTool(name string) toolInfo {
	for _, info := range table().Tools {
		if slices.ContainsFunc(info.Names, func(own string) bool { return strings.EqualFold(own, name) }) {
			return *info
		}
	}
	return toolInfo{}
}

func (c *toolCall) tool() (Tool, error) {
	var tool Tool = OtherTool{Name: c.name, Arguments: c.arguments}
	if c.info.Names != nil {
		tool = typedTool(c.info.Names[0], c)
	}
	if c.err != nil {
		return nil, c.err
	}
	return tool, nil
}

func (c *toolCall) shellCommand() (string, bool, error) {
	if len(c.info.Command) == 0 {
		return "", false, c.nameErr
	}
	command, isPresent := argument[string](c, c.info.NeedsCommand, c.info.Command)
	return command, isPresent, c.err
}

func (c *toolCall) mcpTool(context *MCPContext) (MCPTool, error) {
	if c.nameErr != nil {
		return MCPTool{}, c.nameErr
	}
	// A wrapped call's context may be the wrapper's own, so the real tool's name outranks it.
	if context != nil && len(c.wrappers) == 0 {
		return MCPTool{Server: context.ServerName, Tool: context.ToolName}, nil
	}
	if rest, hasPrefix := strings.CutPrefix(c.name, "mcp__"); hasPrefix {
		server, tool, _ := strings.Cut(rest, "__")
		if server == "" || tool == "" {
			return MCPTool{}, &memberError{"tool_name", "is not of the form mcp__SERVER__TOOL"}
		}
		return MCPTool{Server: server, Tool: tool}, nil
	}
	if context != nil {
		return MCPTool{Server: context.ServerName, Tool: c.name}, nil
	}
	return MCPTool{}, nil
}

// inputWith returns the whole tool_input, with one of the real tool's arguments changed.
func (c *toolCall) inputWith(name string, value any) (Object, error) {
	if c.err != nil {
		return nil, c.err
	}
	input, err := c.arguments.With(c.keyOf(name), value)
	for index := len(c.wrappers) - 1; index >= 0 && err == nil; index-- {
		input, err = c.wrappers[index].arguments.With(c.wrappers[index].key, input)
	}
	return input, err
}

// keyOf returns the key under which this call has an argument, which may be another of its spellings.
func (c *toolCall) keyOf(name string) string {
	for _, spellings := range c.info.Arguments {
		for _, key := range spellings {
			if _, isPresent := c.arguments[key]; isPresent && slices.Contains(spellings, name) {
				return key
			}
		}
	}
	return name
}

func (c *toolCall) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

func requiredArgument[T any](call *toolCall, spellings ...string) T {
	value, _ := argument[T](call, true, spellings)
	return value
}

func optionalArgument[T any](call *toolCall, spellings ...string) T {
	value, _ := argument[T](call, false, spellings)
	return value
}

// argument fails the call if two spellings differ, since a rule might read one and the tool the other.
func argument[T any](call *toolCall, isRequired bool, spellings []string) (found T, isFound bool) {
	for _, key := range spellings {
		var value T
		isPresent, err := call.arguments.Get(key, &value)
		call.fail(err)
		if isPresent && isFound && !reflect.DeepEqual(value, found) {
			call.fail(&memberError{key, "differs from another spelling of this argument"})
		}
		if isPresent {
			found, isFound = value, true
		}
	}
	if isRequired && !isFound {
		call.fail(&memberError{spellings[0], "is missing"})
	}
	return found, isFound
}
