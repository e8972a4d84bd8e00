# Parses each JSON string on the input, and prints its commands. It runs none of them.
using namespace System.Management.Automation.Language

foreach ($line in $input) {
    $errors = $null
    $tree = [Parser]::ParseInput((ConvertFrom-Json $line), [ref]$null, [ref]$errors)
    $commands = [Collections.ArrayList]::new()
    foreach ($command in $tree.FindAll({ $args[0] -is [CommandAst] }, $true)) {
        $words = [Collections.ArrayList]::new()
        foreach ($element in $command.CommandElements) {
            $word = if ($element -is [StringConstantExpressionAst]) { $element.Value }
            elseif ($element -is [CommandParameterAst] -and -not $element.Argument) { "-$($element.ParameterName)" }
            elseif ($element -is [ScriptBlockExpressionAst]) { '{}' }
            [void]$words.Add($word)
        }
        [void]$commands.Add($words)
    }
    ConvertTo-Json -Compress -Depth 4 -EscapeHandling EscapeNonAscii @{ isValid = $errors.Count -eq 0; commands = $commands }
}
