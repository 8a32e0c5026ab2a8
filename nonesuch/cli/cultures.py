"""`nonesuch cultures`"""

from nonesuch.core.locations import CULTURES, shipped_cultures


def cultures() -> None:
    """List the shipped cultures, each with its kinds of name."""
    from nonesuch.core.pack import SHIPPED, open_pack

    for name in shipped_cultures():
        manifest = open_pack(SHIPPED / CULTURES / name).manifest
        kinds = manifest.kinds + ["person"] * manifest.has_people
        print(f"{CULTURES}/{name}\t{' '.join(kinds)}")
