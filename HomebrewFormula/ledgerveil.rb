# The repository is its own tap, so the formula builds the clone that it stands in.
class Ledgerveil < Formula
  desc "Ask a model about your money without giving it your identity"
  license "MIT"
  head "file://#{File.expand_path("..", __dir__)}", using: :git, branch: "main"

  depends_on "cli11" => :build
  depends_on "meson" => :build
  depends_on "ninja" => :build
  depends_on "pkgconf" => :build
  depends_on "rapidjson" => :build
  depends_on "fmt"
  depends_on "icu4c"
  depends_on "libsodium"
  depends_on "libzip"
  depends_on "poppler"
  depends_on "pugixml"
  depends_on "re2"
  depends_on "sqlite"
  depends_on "utf8proc"

  def install
    system "meson", "setup", "build", "-Dtests=false", *std_meson_args
    system "meson", "install", "-C", "build"
  end

  test do
    system bin/"ledgerveil", "demo", "--folder", testpath/"demo"
  end
end
