"""A mod with the id `t`, written from tables, for trying words that shipped content does not combine."""


def write_mod(folder, items):
    """`items` maps an id to the rest of its TOML, with `;` between lines."""
    (folder / "mod.toml").write_text('id = "t"\nname = "T"\nversion = "1.0.0"\napi = 2\ndepends = ["base"]')
    tables = (f'[item.{name}]\nname = "{name.title()}"\npools = []\n{rest}' for name, rest in items.items())
    (folder / "items.toml").write_text("\n".join(tables).replace("; ", "\n"), "utf-8")
    return folder
