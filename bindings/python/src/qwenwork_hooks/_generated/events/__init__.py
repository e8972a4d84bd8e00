# Generated from spec/ by `cargo codegen`. Do not edit.
