//! The modules of the SDK and of the generator import each other in one direction only.

use std::{fs, path::Path};

use qwenwork_hooks_tests::cases::root;
use syn::visit::{self, Visit};
use walkdir::WalkDir;

/// From the bottom up. A module may use itself and those before it.
const SDK: &str = "json values schema generated::names generated::constants protocol validate reply \
    answer generated::events generated::any_request tools::call tools::result generated::tools tools \
    events inspect generated::config config client \
    server::types server::workers server::capacity server::intake server::reporting \
    server::tls server::pipeline server::serving server::deploy server json_schema";
const GENERATOR: &str = "source model migrate load lower emit diff write";

/// Every path in a file that starts with `crate`, without that word.
#[derive(Default)]
struct CratePaths(Vec<String>);

impl CratePaths {
    fn add_tree(&mut self, prefix: &str, tree: &syn::UseTree) {
        match tree {
            syn::UseTree::Path(path) => {
                self.add_tree(&format!("{prefix}{}::", path.ident), &path.tree)
            }
            syn::UseTree::Group(group) => group
                .items
                .iter()
                .for_each(|tree| self.add_tree(prefix, tree)),
            syn::UseTree::Name(name) => self.add(format!("{prefix}{}", name.ident)),
            _ => self.add(prefix.to_owned()),
        }
    }

    fn add(&mut self, path: String) {
        self.0
            .extend(path.strip_prefix("crate::").map(str::to_owned));
    }
}

impl Visit<'_> for CratePaths {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_tree("", &item.tree);
    }

    /// `pub(in crate::server)` says who may use an item, and uses nothing itself.
    fn visit_vis_restricted(&mut self, _: &syn::VisRestricted) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let segments: Vec<_> = path
            .segments
            .iter()
            .map(|segment| segment.ident.to_string())
            .collect();
        self.add(segments.join("::"));
        visit::visit_path(self, path);
    }
}

/// Each module under `folder`, with each path that it uses.
fn imports(folder: &Path) -> Vec<(String, String)> {
    let mut imports = Vec::new();
    for entry in WalkDir::new(folder) {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|extension| extension == "rs") {
            let mut paths = CratePaths::default();
            paths.visit_file(&syn::parse_file(&fs::read_to_string(&path).unwrap()).unwrap());
            let module = path.strip_prefix(folder).unwrap().with_extension("");
            let module = module.to_str().unwrap().replace(['/', '\\'], "::");
            imports.extend(paths.0.into_iter().map(|used| (module.clone(), used)));
        }
    }
    imports
}

fn layer(layers: &str, path: &str) -> Option<usize> {
    // The generated tables fill in `protocol`'s types, and are part of that layer.
    let path = path
        .replace("generated::tables", "protocol")
        .replace("generated::tool_table", "protocol");
    layers
        .split_whitespace()
        .position(|layer| format!("{path}::").starts_with(&format!("{layer}::")))
}

#[test]
fn no_module_uses_a_layer_above_its_own() {
    for (folder, layers) in [("sdk/src", SDK), ("codegen/src", GENERATOR)] {
        let imports = imports(&root().join(folder));
        assert!(imports.len() > 50);
        for (module, used) in imports {
            // What is in no layer, such as the decoders and the stubs, lies above all of them.
            let own = layer(layers, &module).unwrap_or(usize::MAX);
            assert!(
                layer(layers, &used).is_some_and(|other| other <= own),
                "{module} uses {used}"
            );
        }
    }
}

#[test]
fn the_back_ends_know_neither_lowering_nor_each_other() {
    let back_ends = "emit::rust emit::go emit::java emit::python emit::typescript emit::schemas emit::reference";
    for (module, used) in imports(&root().join("codegen/src")) {
        if module.starts_with("emit") {
            let other = layer(back_ends, &used);
            assert!(
                other.is_none() || other == layer(back_ends, &module),
                "{module} uses {used}"
            );
            assert!(!used.starts_with("lower"), "{module} uses {used}");
        }
    }
}
