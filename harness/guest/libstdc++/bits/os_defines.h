// The host's libstdc++ headers serve the guest too. This file hides the host's own, which expects glibc.
