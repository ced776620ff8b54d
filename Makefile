# CC, CFLAGS, CPPFLAGS and LDFLAGS are yours; the flags that flagtext needs are added beside them.
# Installing is in src/package/install.mk, and the targets that check the library are in tests/checks.mk.
CFLAGS ?= -O2 -Wall -Wextra
SYSTEM := $(shell uname -s)

# Only the command line sets BUILD: in the environment, so common a name may mean anything.
BUILD = build

quote = '$(subst ','\'',$(1))'
# $(call any_of,CHARACTERS,TEXT) is empty unless TEXT has one of the CHARACTERS.
any_of = $(strip $(foreach character,$(1),$(findstring $(character),$(2))))

NOT_IN_BUILD := " ' ` \ $$ \# ; : = % * ? & | < > ( ) [ ] { }
ifneq ($(words x$(BUILD)x)$(filter -% /,$(BUILD)/)$(call any_of,$(NOT_IN_BUILD),$(BUILD)),1)
$(error BUILD must be a path with no space, no "-" at its start, and none of $(NOT_IN_BUILD))
endif

# The build folder records these, and other values rebuild it. An install starts from the recorded values, so
# that "make CC=clang" and then "make install" installs what clang built. The command line and the environment
# override them, and "clean" forgets them.
CLEANING := $(filter clean distclean,$(MAKECMDGOALS))
SETTINGS := SYSTEM CC AR CFLAGS CPPFLAGS LDFLAGS
RECORD := $(BUILD)/.flagtext-settings
ifneq ($(and $(filter install install-strip,$(MAKECMDGOALS)),$(if $(CLEANING),,$(wildcard $(RECORD)))),)
$(foreach name,$(SETTINGS),$(if $(filter environment,$(origin $(name))),, \
	$(eval $(name) := $$(shell sed -n 's/^$(name)=//p' $(RECORD)))))
endif
ifneq ($(strip $(shell cat $(RECORD) 2>/dev/null)),$(strip $(foreach name,$(SETTINGS),$(name)=$($(name)))))
.PHONY: $(RECORD)
endif

version_part = $(shell sed -n 's/^.define FLAGTEXT_VERSION_$(1) //p' include/flagtext/flagtext.h)
MAJOR := $(call version_part,MAJOR)
MINOR := $(call version_part,MINOR)
VERSION := $(MAJOR).$(MINOR).$(call version_part,PATCH)

ifeq ($(SYSTEM),Darwin)
shared_name = libflagtext$(1).dylib
SHARED_FLAGS = -dynamiclib -Wl,-install_name,@rpath/$(SONAME),-headerpad_max_install_names \
	-Wl,-compatibility_version,$(MAJOR).$(MINOR),-current_version,$(VERSION)
else
shared_name = libflagtext.so$(1)
SHARED_FLAGS = -shared -Wl,-soname,$(SONAME)
endif
LINK_NAME := $(call shared_name,)
SONAME := $(call shared_name,.$(MAJOR))
SHARED := $(call shared_name,.$(VERSION))

HEADERS := $(sort $(wildcard include/flagtext/*.h))
CXX_HEADERS := $(wildcard include/flagtext/*.hpp)
PRIVATE_HEADERS := $(wildcard src/*.h)
SOURCES := $(sort $(wildcard src/*.c))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)
LIBRARY := $(BUILD)/libflagtext.a
POINTER_SIZE := $(BUILD)/.flagtext-pointer-size
TOOLS := $(filter-out common,$(patsubst examples/tools/%/.,%,$(wildcard examples/tools/*/.)))
EXAMPLES := $(addprefix $(BUILD)/examples/,quickstart $(TOOLS))
COMPILE = $(CC) -std=c11 -Iinclude $(CPPFLAGS) $(CFLAGS)

.PHONY: all demo dist amalgamation clean distclean
.DELETE_ON_ERROR:

all: $(LIBRARY) $(BUILD)/$(LINK_NAME) $(EXAMPLES)

# Every rule that writes to the build folder waits for this one. It marks the folder only if its own last mkdir made
# it, and the mark holds the folder's path, so that a copy of it elsewhere counts for nothing.
MARK := $(BUILD)/.flagtext-made-this
$(BUILD)/.:
	@mkdir -p "$$(dirname $(BUILD))"
	@test -d $(BUILD) || { mkdir $(BUILD) && (CDPATH= cd -P $(BUILD) && pwd -P) >$(MARK); }

$(RECORD): | $(BUILD)/.
	@printf '%s\n' $(foreach name,$(SETTINGS),$(call quote,$(name)=$($(name)))) >$@

# With a section for each function, a program that is linked with --gc-sections takes only what it calls.
$(BUILD)/src/%.o: src/%.c $(HEADERS) $(PRIVATE_HEADERS) $(RECORD)
	@mkdir -p $(@D)
	$(COMPILE) -fPIC -ffunction-sections -c $< -o $@

$(POINTER_SIZE): $(RECORD)
	@$(COMPILE) -dM -E - </dev/null | sed -n 's/^.define __SIZEOF_POINTER__ //p' >$@

$(LIBRARY): $(OBJECTS) | $(POINTER_SIZE)
	rm -f $@
	$(AR) rcs $@ $^

# -static is for the programs: no shared library can be linked with it.
STATIC_FLAGS := -static --static -static-pie
$(BUILD)/$(LINK_NAME): $(OBJECTS)
	$(filter-out $(STATIC_FLAGS),$(CC) $(CFLAGS) $(SHARED_FLAGS) $(LDFLAGS)) $^ -o $(BUILD)/$(SHARED)
	ln -sf $(SHARED) $(BUILD)/$(SONAME)
	ln -sf $(SONAME) $@

$(BUILD)/examples/quickstart: examples/quickstart.c
$(foreach tool,$(TOOLS),$(eval $(BUILD)/examples/$(tool): $(wildcard examples/tools/$(tool)/* examples/tools/common/*)))
$(EXAMPLES): $(LIBRARY)
	@mkdir -p $(@D)
	$(COMPILE) $(LDFLAGS) $(filter %.c,$^) $(LIBRARY) -o $@

# Alone, the demo builds quietly, so that its output is all there is to read.
ifeq ($(MAKECMDGOALS),demo)
.SILENT:
endif
demo: $(EXAMPLES)
	@sh examples/demo.sh $(BUILD)/examples

TARBALL := $(BUILD)/flagtext-$(VERSION).tar.gz
dist: | $(BUILD)/.
	sh src/package/dist.sh $(TARBALL)

AMALGAMATION := $(BUILD)/amalgamation
AMALGAMATED := $(addprefix $(AMALGAMATION)/,flagtext.h flagtext.c $(notdir $(CXX_HEADERS)))
JOIN := src/package/join.awk
amalgamation: $(AMALGAMATED)

$(AMALGAMATION)/flagtext.h: LICENSE $(HEADERS) $(JOIN) | $(BUILD)/.
	@mkdir -p $(@D)
	{ echo '/*'; cat LICENSE; echo '*/'; awk -f $(JOIN) include/flagtext/flagtext.h $(HEADERS); } >$@

$(AMALGAMATION)/flagtext.c: $(PRIVATE_HEADERS) $(SOURCES) $(HEADERS) $(JOIN) | $(BUILD)/.
	@mkdir -p $(@D)
	{ printf '%s\n' '/* flagtext $(VERSION) in one generated file. The licence is in flagtext.h. */' \
		'#include "flagtext.h"' '#ifndef FLAGTEXT_INTERNAL' '#define FLAGTEXT_INTERNAL static' '#endif'; \
		awk -f $(JOIN) $(SOURCES); } >$@

$(AMALGAMATION)/%.hpp: include/flagtext/%.hpp $(AMALGAMATION)/flagtext.h
	cp $< $@

# build/ and a marked folder go whole. Any other folder is yours, and loses only the files named here.
OWN_FOLDER = $(or $(filter build,$(BUILD)),$(shell test $(BUILD) -ef "$$(cat $(MARK) 2>/dev/null)" && cat $(MARK)))
clean distclean:
	$(if $(OWN_FOLDER),rm -rf $(call quote,$(OWN_FOLDER)),rm -f $(OBJECTS) $(LIBRARY) $(EXAMPLES) \
		$(addprefix $(BUILD)/,$(LINK_NAME) $(SONAME) $(SHARED)) $(RECORD) $(POINTER_SIZE) $(TARBALL) $(AMALGAMATED))

ifneq ($(CLEANING),)
.NOTPARALLEL:
endif

include src/package/install.mk tests/checks.mk
