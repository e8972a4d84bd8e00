//! What is known of common programs by their names.

/// The last three are .NET methods, which PowerShell calls.
pub(in crate::inspect) const DOWNLOADERS: &[&str] = &[
    "curl",
    "wget",
    "wget2",
    "fetch",
    "aria2c",
    "xh",
    "iwr",
    "irm",
    "invoke-webrequest",
    "invoke-restmethod",
    "downloadstring",
    "downloaddata",
    "getstringasync",
];

const EXTENSIONS: &[&str] = &[".exe", ".com", ".cmd", ".bat"];

const CMDLET_VERBS: &str = "add clear compare compress convert convertfrom convertto copy disable enable \
    expand export foreach format get group import install invoke join measure move new out pop push read \
    remove rename resolve restart select set sort split start stop tee test uninstall wait where write";

/// Programs whose names only look like a cmdlet's.
const NOT_CMDLETS: &str = "add-apt-repository install-info start-stop-daemon";

/// Each cmdlet with the aliases that only PowerShell has, and then those that are other programs elsewhere.
const ALIASES: &[(&str, &str, &str)] = &[
    ("clear-content", "clc", ""),
    ("copy-item", "cpi", "cp copy"),
    ("foreach-object", "", "% foreach"),
    ("get-childitem", "gci", "ls dir"),
    ("get-content", "", "cat gc type"),
    ("get-item", "gi", ""),
    ("get-process", "gps", "ps"),
    ("invoke-command", "icm", ""),
    ("invoke-expression", "", "iex"),
    ("invoke-item", "ii", ""),
    ("invoke-restmethod", "irm", ""),
    ("invoke-webrequest", "iwr", ""),
    ("move-item", "mi", "mv move"),
    ("new-alias", "nal", ""),
    ("new-item", "", "ni"),
    ("remove-item", "", "rm ri rmdir rd del erase"),
    ("rename-item", "rni", "ren"),
    ("select-string", "sls", ""),
    ("set-alias", "sal", ""),
    ("set-location", "", "cd chdir sl"),
    ("start-process", "saps", "start"),
    ("stop-process", "spps", "kill"),
    ("tee-object", "", "tee"),
    ("where-object", "", "? where"),
    ("write-output", "", "echo write"),
];

/// The flags that take the next word as their value, for the programs that have subcommands. Without
/// them, that value would pass for the subcommand.
const VALUE_FLAGS: &[(&str, &str)] = &[
    ("aliyun", "-p --profile --region"),
    ("apt apt-get", "-c -o -t"),
    ("aws", "--endpoint-url --output --profile --region"),
    ("cargo", "-C -Z --color --config"),
    (
        "docker podman",
        "-H -c -l --config --context --host --log-level",
    ),
    ("gh", "-R --repo"),
    (
        "git",
        "-C -c -m -o --config-env --git-dir --message --namespace --push-option --repo --work-tree",
    ),
    ("go", "-C"),
    (
        "helm kubectl",
        "-n -s --cluster --context --kube-context --kubeconfig --namespace --server --token --user",
    ),
    (
        "npm pnpm yarn",
        "-C --cwd --dir --filter --prefix --registry --workspace",
    ),
    ("pip pip3", "--cache-dir --cert --proxy --python"),
    ("systemctl", "-H -M --host --machine"),
];

/// The name by which a program is compared. Most desktops' disks ignore letter case.
pub(super) fn name(file_name: &str) -> String {
    let name = file_name.to_lowercase();
    let stem = EXTENSIONS
        .iter()
        .find_map(|extension| name.strip_suffix(extension));
    stem.unwrap_or(&name).to_owned()
}

pub(super) fn is_cmdlet(program: &str) -> bool {
    program.split_once('-').is_some_and(|(verb, noun)| {
        is_among(verb, CMDLET_VERBS)
            && noun.bytes().all(|byte| byte.is_ascii_alphabetic())
            && !is_among(program, NOT_CMDLETS)
    })
}

pub(super) fn aliased_cmdlet(program: &str, is_in_powershell: bool) -> Option<&'static str> {
    let mut aliases = ALIASES.iter();
    let found = aliases.find(|(_, own, shared)| {
        is_among(program, own) || (is_in_powershell && is_among(program, shared))
    });
    found.map(|(cmdlet, ..)| *cmdlet)
}

pub(super) fn value_flags(program: &str) -> &'static str {
    let found = VALUE_FLAGS
        .iter()
        .find(|(programs, _)| is_among(program, programs));
    found.map_or("", |(_, flags)| flags)
}

/// Whether `name` is in a list that has spaces between its names.
pub(super) fn is_among(name: &str, list: &str) -> bool {
    !name.is_empty() && list.split(' ').any(|listed| listed == name)
}
