// Code generated from spec/ by `cargo codegen`. DO NOT EDIT.

package hooks

const (
	// ProtocolVersion is the version of the spec that this package was generated from.
	ProtocolVersion = "1.1.0"

	// MaxSnapshotBytes is the most content that a client puts into one package snapshot.
	MaxSnapshotBytes = 20971520

	// MaxSnapshotFiles is the most files that a client puts into one package snapshot.
	MaxSnapshotFiles = 5000

	// RefHeader: The response header with the call's ref, which is 12 hexadecimal digits.
	RefHeader = "x-hook-ref"

	// RuleHeader: The response header that names the answer's rule, in percent-encoded UTF-8.
	RuleHeader = "x-hook-rule"

	// FailureHeader: The response header that marks an answer to a failure, and gives its kind.
	FailureHeader = "x-hook-failure"

	// WouldBeHeader: The response header that says what evaluate-only mode withheld.
	WouldBeHeader = "x-hook-would-be"

	// SyntheticHeader: The request header that marks a call as a test's, and no user's.
	SyntheticHeader = "x-hook-synthetic"

	nameField = "hook_event_name"
)
