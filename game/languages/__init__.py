"""Translations: gettext catalogues, the language that they make up, and content in that language."""
