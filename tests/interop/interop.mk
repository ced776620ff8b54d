# These programs include a recipe.
$(addprefix $(BUILD)/tests/interop/,move retag sync): $(BUILD)/tests/interop/%: examples/mail/%.c
