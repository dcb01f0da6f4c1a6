"""The rules, one module a chapter, and the engine. Only this code changes a draft."""
