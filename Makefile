# CC, CFLAGS, CPPFLAGS and LDFLAGS are yours; the flags that flagtext needs are added beside them.
# The targets that pack and install the library are in src/package/, and those that check it in tests/.
CFLAGS ?= -O2 -Wall -Wextra
SYSTEM := $(shell uname -s)

# Only the command line sets BUILD: in the environment, so common a name may mean anything.
BUILD = build
include src/package/folder.mk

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

.PHONY: all demo clean
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:

all: $(LIBRARY) $(BUILD)/$(LINK_NAME) $(EXAMPLES)

# With a section for each function and table, a program linked with --gc-sections takes only what it uses.
$(BUILD)/src/%.o: src/%.c $(HEADERS) $(PRIVATE_HEADERS) $(RECORD)
	@mkdir -p $(@D)
	$(COMPILE) -fPIC -ffunction-sections -fdata-sections -c $< -o $@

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

# A folder that is not the build's own loses only the files named here.
clean:
	$(if $(OWN_FOLDER),rm -rf $(call quote,$(OWN_FOLDER)),rm -f $(OBJECTS) $(LIBRARY) $(EXAMPLES) \
		$(addprefix $(BUILD)/,$(LINK_NAME) $(SONAME) $(SHARED)) $(RECORD) $(POINTER_SIZE) $(TARBALL) $(AMALGAMATED))

include src/package/dist.mk src/package/install.mk tests/checks.mk
