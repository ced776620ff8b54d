# The targets that check the library, included by the Makefile. README.md beside this file lists them.
.PHONY: setup have-check check test test-unit test-tools test-readme test-recipes check-amalgamation \
	check-robust check-no-memory check-install check-cross interop

PKG_CONFIG ?= pkg-config
UNIT_SOURCES := $(wildcard tests/unit/*.c)
UNIT_HEADERS := $(wildcard tests/unit/*.h)
UNIT_OBJECTS := $(UNIT_SOURCES:%.c=$(BUILD)/%.o)
# The model, the rules and the random input need no Check, and serve the other programs too.
UNIT_HELPERS := $(wildcard $(addprefix tests/unit/,rules*.c random*.c model*.c))
HELPER_OBJECTS := $(UNIT_HELPERS:%.c=$(BUILD)/%.o)
C_RECIPES := $(wildcard examples/*/*.c)
CXX11_RECIPES := examples/any-program/enum-class.cpp
CXX17_RECIPES := $(filter-out $(CXX11_RECIPES),$(wildcard examples/*/*.cpp))
SANITIZED := $(filter -fsanitize=%,$(CC) $(CFLAGS) $(LDFLAGS))
POSIX := -D_DEFAULT_SOURCE
STRICT := -Wall -Wextra -Wpedantic -Wconversion -Werror

# The shell looks these up, not make, so that they are read after `setup` has run.
CHECK_CFLAGS := $$($(PKG_CONFIG) --cflags check)
CHECK_LIBS := $$($(PKG_CONFIG) --libs check)

# C++ is built by CC's own sibling and with its flags, so that both bring the same sanitizer libraries.
ifeq ($(origin CXX),default)
CXX = $(shell echo $(call quote,$(CC)) | \
	sed -E 's,clang([^/]*)$$,clang++\1,; s,gcc([^/]*)$$,g++\1,; s,(^|[ /])cc( |$$),\1c++\2,')
endif
CXXFLAGS ?= $(filter-out -W% -std=%,$(CFLAGS))

# $(call with_cxx,STANDARD,COMMAND): runs COMMAND with the C++ compiler and its flags as the last arguments.
with_cxx = if echo '\#include <string>' | $(CXX) -std=$(1) -x c++ -E - >/dev/null 2>&1; \
	then $(2) $(CXX) -std=$(1) -Iinclude $(CPPFLAGS) $(CXXFLAGS) $(LDFLAGS); \
	else echo '$@: skipped $(1), since there is no compiler for it'; fi

setup:
	@sh tests/setup.sh '$(PKG_CONFIG)'

have-check: $(filter setup,$(MAKECMDGOALS))
	@command -v $(PKG_CONFIG) >/dev/null || { echo 'The tests need pkg-config and Check: run "make setup".' >&2; exit 1; }
	@$(PKG_CONFIG) --exists check || { echo 'The tests need the Check library: run "make setup".' >&2; exit 1; }

$(filter-out $(HELPER_OBJECTS),$(UNIT_OBJECTS)): | have-check
$(BUILD)/tests/unit/test_spawnflags.o: examples/editors/spawnflags.c
$(BUILD)/tests/unit/%.o: tests/unit/%.c $(UNIT_HEADERS) $(HEADERS) $(PRIVATE_HEADERS) $(RECORD)
	@mkdir -p $(@D)
	$(COMPILE) $(if $(filter $@,$(HELPER_OBJECTS)),,$(CHECK_CFLAGS)) -c $< -o $@

$(BUILD)/tests/unit/run: $(UNIT_OBJECTS) $(LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(CHECK_LIBS) -o $@

check: test
test: test-unit test-tools test-readme test-recipes

# Under a sanitizer, a process for each test would cost three times as much as the tests.
test-unit: $(BUILD)/tests/unit/run
	$(if $(SANITIZED),CK_FORK=$${CK_FORK-no} )$<

test-tools: $(EXAMPLES)
	@sh tests/tools/run.sh $(BUILD)/examples

NO_PYTHON = $(or $(if $(SANITIZED),the build is sanitized),$(if $(filter $(STATIC_FLAGS),$(CC) $(CFLAGS) $(LDFLAGS)),the \
	build is static),$(shell command -v python3 >/dev/null || echo there is no python3))
test-readme: $(LIBRARY) $(if $(NO_PYTHON),,$(BUILD)/$(LINK_NAME))
	@sh tests/readme.sh c $(BUILD)/tests/readme $(LIBRARY) $(COMPILE) $(LDFLAGS)
	@$(call with_cxx,c++17,sh tests/readme.sh cpp $(BUILD)/tests/readme-c++ $(LIBRARY))
	@$(if $(NO_PYTHON),echo '$@: skipped Python because $(NO_PYTHON)', \
		sh tests/readme.sh py $(BUILD)/tests/readme-python $(call quote,$(abspath $(BUILD)/$(LINK_NAME))) python3)

test-recipes: $(LIBRARY)
	@sh tests/prints.sh $(BUILD)/tests/recipes '$(C_RECIPES)' $(LIBRARY) $(COMPILE) $(LDFLAGS)
	@$(call with_cxx,c++11,sh tests/prints.sh $(BUILD)/tests/recipes-c++11 '$(CXX11_RECIPES)' $(LIBRARY))
	@$(if $(CXX17_RECIPES), \
		$(call with_cxx,c++17,sh tests/prints.sh $(BUILD)/tests/recipes-c++17 '$(CXX17_RECIPES)' $(LIBRARY)))

# The suites reach the single header under the usual names, and one of them calls internal functions.
check-amalgamation: amalgamation have-check
	mkdir -p $(BUILD)/tests/single/flagtext
	for name in $(notdir $(HEADERS)); do cp $(AMALGAMATION)/flagtext.h $(BUILD)/tests/single/flagtext/$$name; done
	$(CC) -std=c11 -I$(BUILD)/tests/single -DFLAGTEXT_INTERNAL= $(CPPFLAGS) $(CFLAGS) $(CHECK_CFLAGS) $(LDFLAGS) \
		$(UNIT_SOURCES) $(AMALGAMATION)/flagtext.c $(CHECK_LIBS) -o $(BUILD)/tests/single/run
	$(BUILD)/tests/single/run

$(BUILD)/tests/robust: $(wildcard tests/robust/*.[ch]) $(HELPER_OBJECTS) $(UNIT_HEADERS) $(LIBRARY) | have-check
	@mkdir -p $(@D)
	$(COMPILE) $(POSIX) $(CHECK_CFLAGS) -pthread $(LDFLAGS) $(filter-out %.h,$^) $(CHECK_LIBS) \
		-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free -o $@

TURKISH := $(BUILD)/tests/locales/tr_TR.ISO-8859-9
$(TURKISH): | $(BUILD)/.
	@mkdir -p $(@D)
	localedef -i tr_TR -f ISO-8859-9 $@

check-robust: $(BUILD)/tests/robust $(TURKISH)
	LOCPATH=$(dir $(TURKISH)) $<

check-no-memory: $(LIBRARY)
	@sh tests/tools/no-memory.sh $(BUILD)/tests/no-memory $(LIBRARY) $(COMPILE) $(LDFLAGS)

INSTALL_CHECKS := $(patsubst tests/install/%.sh,check-install-%,$(filter-out %/common.sh,$(wildcard tests/install/*.sh)))
.PHONY: $(INSTALL_CHECKS)
check-install: $(INSTALL_CHECKS)
$(INSTALL_CHECKS): check-install-%:
	@bash tests/install/$*.sh $(VERSION)

check-cross: | $(BUILD)/.
	sh tests/cross/run.sh $(BUILD)/tests/cross

$(BUILD)/tests/interop/%: tests/interop/%.c $(wildcard tests/interop/*.h) $(LIBRARY)
	@mkdir -p $(@D)
	$(COMPILE) $(POSIX) $(LDFLAGS) $< $(LIBRARY) -o $@

interop: $(BUILD)/examples/mail-flags $(patsubst %.c,$(BUILD)/%,$(wildcard tests/interop/*.c))
	for script in tests/interop/*.sh; do bash $$script $< $(BUILD)/tests/interop || exit; done

include tests/configs.mk tests/lint.mk $(wildcard tests/*/*.mk)
