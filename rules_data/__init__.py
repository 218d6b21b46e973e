"""The shipped rule sets, as YAML."""
