"""Words for the ids that have no definition, such as rarities and ranks."""

from systems.store.language import tr_context, tr_context_later

_LABELS = (
    tr_context_later("label", "common"),
    tr_context_later("label", "uncommon"),
    tr_context_later("label", "rare"),
    tr_context_later("label", "legendary"),
    tr_context_later("label", "item"),
    tr_context_later("label", "die"),
    tr_context_later("label", "slot"),
    tr_context_later("label", "hand"),
    tr_context_later("label", "consumable"),
    tr_context_later("label", "modifier"),
    tr_context_later("label", "augment"),
    tr_context_later("label", "material"),
    tr_context_later("label", "mark"),
    tr_context_later("label", "trait"),
    tr_context_later("label", "upgrade"),
    tr_context_later("label", "side mark"),
    tr_context_later("label", "dice set"),
    tr_context_later("label", "mode"),
    tr_context_later("label", "difficulty"),
    tr_context_later("label", "category"),
    tr_context_later("label", "encounter"),
    tr_context_later("label", "achievement"),
    tr_context_later("label", "recipe"),
    tr_context_later("label", "counter"),
    tr_context_later("label", "button"),
    tr_context_later("label", "shelf"),
    tr_context_later("label", "setting"),
    tr_context_later("label", "bonus"),
    tr_context_later("label", "boss"),
    tr_context_later("label", "miniboss"),
    tr_context_later("label", "world"),
    tr_context_later("label", "run"),
    tr_context_later("label", "climate"),
    tr_context_later("label", "challenge"),
    tr_context_later("label", "boon"),
    tr_context_later("label", "burden"),
    tr_context_later("label", "coming"),
    tr_context_later("label", "dare"),
    tr_context_later("label", "pot"),
    tr_context_later("label", "hands"),
    tr_context_later("label", "pushes"),
    tr_context_later("label", "reward"),
    tr_context_later("label", "overkill"),
    tr_context_later("label", "banks"),
    tr_context_later("label", "rerolls"),
    tr_context_later("label", "interest"),
    tr_context_later("label", "shop"),
    tr_context_later("label", "opening"),
    tr_context_later("label", "refresh"),
    tr_context_later("label", "anvil"),
    tr_context_later("label", "sale"),
    tr_context_later("label", "others"),
)


def label_of(word: str) -> str:
    """Return the word for a rarity, a type, a rank or a source of points or money."""
    return tr_context("label", word) if word in _LABELS else word


def type_label(sort: str) -> str:
    """Return the word for a type of definition, such as `dice_set`, or a mod's own."""
    return label_of(sort.rpartition(":")[2].replace("_", " "))


def heading_of(word: str) -> str:
    """Return its label with a capital."""
    label = label_of(word)
    return label[:1].upper() + label[1:]
