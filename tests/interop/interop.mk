# These programs include a recipe.
$(addprefix $(BUILD)/tests/interop/,retag sync): $(BUILD)/tests/interop/%: examples/mail/%.c
