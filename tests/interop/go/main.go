// Reads lines of SCHEMA_PATH, a tab and a document, and prints whether each is valid.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

func main() {
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		path, document, _ := strings.Cut(lines.Text(), "\t")
		schema := jsonschema.NewCompiler().MustCompile(path)
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(document))
		isValid := err == nil && schema.Validate(value) == nil
		fmt.Println(isValid)
	}
}
