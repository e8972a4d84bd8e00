"""Makes certificates with openssl."""

from tools import run

KEY = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes"]


def authority(folder):
    run(
        "openssl", "req", "-x509", *KEY, "-subj", "/CN=Test CA", "-keyout", folder / "ca.key", "-out", folder / "ca.pem"
    )
    return folder / "ca.pem"


def issue(folder, name, days=30, key_options=KEY):
    """A certificate for 127.0.0.1 from the folder's authority, and its key."""
    chain, key = folder / f"{name}.pem", folder / f"{name}.key"
    subject = ["-subj", f"/CN={name}", "-addext", "subjectAltName=IP:127.0.0.1"]
    request = run("openssl", "req", "-new", *key_options, *subject, "-keyout", key)
    signer = ["-CA", folder / "ca.pem", "-CAkey", folder / "ca.key", "-copy_extensions", "copy"]
    run("openssl", "x509", "-req", *signer, "-days", days, "-out", chain, input=request)
    return chain, key
