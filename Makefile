# A thin front for CMake, which also works alone: see docs/building.md.

export CMAKE_GENERATOR ?= Ninja
export CMAKE_BUILD_PARALLEL_LEVEL ?= $(shell getconf _NPROCESSORS_ONLN)
export CTEST_PARALLEL_LEVEL ?= $(CMAKE_BUILD_PARALLEL_LEVEL)

CONFIGURE = cmake --log-level=NOTICE --preset
PREFIX ?= /usr/local
STRICT_FOLDER = build/strict

# Outside macOS, a window needs an X or a Wayland display.
HAS_DISPLAY = $(DISPLAY)$(WAYLAND_DISPLAY)$(filter Darwin,$(shell uname))
OFF_SCREEN = --autopilot --frames 600 --screenshot build/run.png

.PHONY: install package test-install
.PHONY: build run test test-platforms test-threads test-limits fuzz lint format bench clean help
.NOTPARALLEL:

build: ## Build an optimized build/cairn
	@scripts/set-up build
	$(CONFIGURE) release
	cmake --build --preset release --target cairn_cli

run: build ## Play; with no display, let the autopilot play and write build/run.png
	build/cairn play $(if $(HAS_DISPLAY),,$(OFF_SCREEN))

test: ## Run every test
	@scripts/set-up build test
	$(CONFIGURE) release -DCAIRN_BUILD_TESTS=ON
	cmake --build --preset release
	ctest --preset release

install: ## Install under PREFIX, by default /usr/local
	@scripts/set-up build
	$(CONFIGURE) release -DCMAKE_INSTALL_PREFIX:PATH="$(PREFIX)"
	cmake --build --preset release --target all_installed
	cmake --install build

package: ## Make a .deb and a source archive in build/packages
	@scripts/set-up build package
	$(CONFIGURE) release
	cmake --build --preset release --target all_installed
	cpack --config build/CPackConfig.cmake
	cpack --config build/CPackSourceConfig.cmake

test-install: ## Unpack the packages somewhere else, and play and build from them
	@scripts/set-up build package
	$(CONFIGURE) release
	cmake --build --preset release --target all_installed
	tests/project/test_install.sh . build

test-platforms: ## Test with other compilers, and on aarch64 and Windows; PLATFORM=windows picks one
	scripts/test-platforms $(PLATFORM)

test-threads: ## Run the game, and all else that starts threads, under ThreadSanitizer
	@scripts/set-up build test
	scripts/test-threads

SECONDS = 600
TARGET =
fuzz: ## Fuzz each reader for SECONDS; TARGET=saves picks one
	@scripts/set-up build fuzz
	$(CONFIGURE) fuzz
	cmake --build --preset fuzz
	scripts/fuzz build/fuzz $(SECONDS) $(TARGET)

test-limits: ## Try each limit, and fail each allocation of a whole game
	@scripts/set-up build test limits
	$(CONFIGURE) release -DCAIRN_BUILD_TESTS=ON
	cmake --build --preset release --target test_limits

lint: ## Check format, warnings, headers, layers, shaders and links
	@scripts/set-up build test lint
	@scripts/get-entt
	$(CONFIGURE) strict -B $(STRICT_FOLDER)
	cmake --build $(STRICT_FOLDER) --target all_source
	scripts/lint $(STRICT_FOLDER)

format: ## Reformat all code
	@scripts/set-up format
	scripts/list-code | xargs clang-format -i

bench: ## Compare with the peers; ROW=pipeline picks rows
	@scripts/set-up build bench
	@scripts/get-entt
	$(CONFIGURE) bench
	cmake --build --preset bench
	build/cairn-bench $(ROW)

clean: ## Remove everything that was built
	rm -rf build

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' Makefile
