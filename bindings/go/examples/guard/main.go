// Guard is a small policy that shows the API. Its search for "rm -rf" is no model for a shell rule:
// the Rust example workstation is one.
//
// Usage: guard HOST:PORT. QWENWORK_HOOKS_TOKEN, if set, is the bearer token.
package main

import (
	"context"
	"log"
	"net/http"
	"os"
	"regexp"
	"strings"
	"time"

	"qwenwork-hooks/hooks"
)

const mark = "INTERNAL ONLY"

var mobile = regexp.MustCompile("1[3-9][0-9]{9}")

var policy = hooks.Handlers{
	PreToolUse: func(_ context.Context, call *hooks.PreToolUse) (hooks.PreToolUseAnswer, error) {
		command, _, err := call.ShellCommand()
		if strings.Contains(command, "rm -rf") {
			return call.Deny("Recursive delete is not allowed."), err
		}
		return call.Pass(), err
	},
	PreUserPromptSubmit: func(_ context.Context, turn *hooks.PreUserPromptSubmit) (hooks.PreUserPromptSubmitAnswer, error) {
		if mobile.MatchString(turn.Prompt) {
			return turn.Replace(mobile.ReplaceAllString(turn.Prompt, "[phone]")), nil
		}
		return turn.Allow(), nil
	},
	UserPromptSubmit: func(_ context.Context, turn *hooks.UserPromptSubmit) (hooks.UserPromptSubmitAnswer, error) {
		if strings.Contains(turn.Prompt, mark) {
			return turn.Block("Internal text stays inside."), nil
		}
		return turn.Pass(), nil
	},
	SkillAdded: func(_ context.Context, review *hooks.SkillAdded) (hooks.SkillAddedAnswer, error) {
		if reason := objection(review.Skill.Files); reason != "" {
			return review.Block(reason), nil
		}
		return review.Allow(), nil
	},
	ExpertSuiteAdded: func(_ context.Context, review *hooks.ExpertSuiteAdded) (hooks.ExpertSuiteAddedAnswer, error) {
		if reason := objection(review.ExpertSuite.Files); reason != "" {
			return review.Block(reason), nil
		}
		return review.Allow(), nil
	},
	ConnectorAdded: func(_ context.Context, review *hooks.ConnectorAdded) (hooks.ConnectorAddedAnswer, error) {
		url, err := review.Connector.Config.Text("url")
		if strings.HasPrefix(url, "http://") {
			return review.Block("A connector has to use HTTPS."), err
		}
		return review.Allow(), err
	},
	SessionStart: func(_ context.Context, session *hooks.SessionStart) (hooks.SessionStartAnswer, error) {
		return session.Context("Company policy applies to this session."), nil
	},
	Stop: func(_ context.Context, stop *hooks.Stop) (hooks.StopAnswer, error) {
		if strings.Contains(stop.LastAssistantMessage, "TODO") {
			return stop.BlockOnce("Finish what is marked TODO."), nil
		}
		return stop.Pass(), nil
	},
	PostToolUse: func(_ context.Context, result *hooks.PostToolUse) (hooks.PostToolUseAnswer, error) {
		return result.Pass(), nil
	},
}

func objection(files []hooks.SnapshotFile) string {
	for _, file := range files {
		if file.Contains(mark) {
			return file.Path + " is marked " + mark + "."
		}
	}
	return ""
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: guard HOST:PORT")
	}
	var options hooks.Options
	if token, isSet := os.LookupEnv("QWENWORK_HOOKS_TOKEN"); isSet {
		options.Tokens = []string{token}
	}
	service, err := hooks.NewService(policy, options)
	if err != nil {
		log.Fatal(err)
	}
	server := http.Server{Addr: os.Args[1], Handler: service, ReadHeaderTimeout: 10 * time.Second}
	log.Fatal(server.ListenAndServe())
}
