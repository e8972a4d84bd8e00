//! Fits the limit on connections to the files that the process may open.
//!
//! Past that limit the kernel leaves new connections waiting unanswered, which loses their blocks.

/// For logs, the runtimes and whatever else the program has open.
const SPARE_DESCRIPTORS: u64 = 64;

/// Raises the process's limit as far as `wanted` connections need, and returns how many fit.
pub(crate) fn connections_that_fit(wanted: usize) -> usize {
    // Many systems allow a process 1024 files unless it asks for more.
    match rlimit::increase_nofile_limit(2 * wanted as u64 + 4 * SPARE_DESCRIPTORS) {
        Ok(descriptors) => fit(wanted, descriptors),
        Err(_) => wanted,
    }
}

/// Three connections in four may have a handler running, which may need a connection of its own.
fn fit(wanted: usize, descriptors: u64) -> usize {
    let usable = descriptors
        .saturating_sub(SPARE_DESCRIPTORS)
        .max(descriptors / 2);
    let connections = usize::try_from(usable / 7 * 4).unwrap_or(usize::MAX);
    connections.clamp(1, wanted)
}

#[cfg(test)]
mod tests {
    use super::fit;

    #[test]
    fn connections_and_their_handlers_stay_within_the_descriptors() {
        assert_eq!(fit(4096, 1024), 548);
        assert_eq!(fit(4096, 8448), 4096);
        assert_eq!(fit(4096, u64::MAX), 4096);
        assert_eq!(fit(4096, 0), 1);
        for descriptors in 128..9000 {
            let connections = fit(4096, descriptors) as u64;
            assert!(connections + connections * 3 / 4 + 64 <= descriptors);
        }
    }
}
