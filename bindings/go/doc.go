// Package hooks has types, answers and an HTTP handler for QwenWork's enterprise Hooks. It is not
// the vendor's own.
//
// The desktop client lets an operation through after an error status or a malformed answer. So only
// a request can make an answer, and the handler from [NewService] turns every failure into a valid
// refusal. Run the service behind `qwenwork-hooks gate`, which also covers a crash and a timeout.
package hooks
