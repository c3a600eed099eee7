<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>twinpad</groupId>
    <artifactId>twinpad</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>web-client</artifactId>
  <description>The player in the browser: Java compiled by TeaVM, packed with the page</description>

  <properties>
    <!-- -Dsite.phase=none leaves the site as it is, for a faster build of the rest. -->
    <site.phase>prepare-package</site.phase>
  </properties>

  <dependencies>
    <dependency>
      <groupId>twinpad</groupId>
      <artifactId>site-builder</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>io.nayuki</groupId>
      <artifactId>qrcodegen</artifactId>
      <version>1.8.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>twinpad</groupId>
      <artifactId>core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso-apis</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.5.1</version>
        <executions>
          <execution>
            <id>build-site</id>
            <phase>${site.phase}</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>twinpad.site.SiteBuilder</mainClass>
              <classpathScope>compile</classpathScope>
              <cleanupDaemonThreads>false</cleanupDaemonThreads>
              <arguments>
                <argument>${project.basedir}/../static</argument>
                <argument>${project.build.directory}/compiled</argument>
                <argument>${project.build.outputDirectory}/twinpad/site</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>fixtures-for-browser-tests</id>
            <goals>
              <goal>test-jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
