import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads lines of SCHEMA_PATH, a tab and a document, and prints whether each is valid. */
public class Validate {
    public static void main(String[] arguments) throws Exception {
        for (String line : new String(System.in.readAllBytes()).split("\n")) {
            String path = line.split("\t")[0], document = line.split("\t")[1];
            var registry = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
            var schema = registry.getSchema(Files.readString(Path.of(path)), InputFormat.JSON);
            boolean isValid = schema.validate(document, InputFormat.JSON).isEmpty();
            System.out.println(isValid);
        }
    }
}
